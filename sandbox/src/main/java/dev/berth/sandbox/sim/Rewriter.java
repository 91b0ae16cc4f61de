package dev.berth.sandbox.sim;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.lang.classfile.ClassBuilder;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassHierarchyResolver;
import java.lang.classfile.ClassModel;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.CodeElement;
import java.lang.classfile.MethodModel;
import java.lang.classfile.MethodTransform;
import java.lang.classfile.Opcode;
import java.lang.classfile.TypeKind;
import java.lang.classfile.instruction.InvokeInstruction;
import java.lang.classfile.instruction.MonitorInstruction;
import java.lang.constant.ClassDesc;
import java.lang.constant.ConstantDescs;
import java.lang.constant.MethodTypeDesc;
import java.lang.invoke.MethodType;
import java.lang.reflect.AccessFlag;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Loads the services' classes with their calls sent to {@link Hooks}, so that the product needs no seams for it. */
final class Rewriter extends ClassLoader {
    private static final ClassDesc HOOKS = ClassDesc.of(Hooks.class.getName());
    private static final MethodTypeDesc MONITOR = MethodTypeDesc.of(ConstantDescs.CD_void, ConstantDescs.CD_Object);
    private static final Set<String> HOOKED = Stream.of(Hooks.class.getDeclaredMethods())
            .map(hook -> hook.getName()
                    + MethodType.methodType(hook.getReturnType(), hook.getParameterTypes())
                            .descriptorString())
            .collect(Collectors.toSet());

    private final ClassLoader source = requireNonNull(Rewriter.class.getClassLoader());
    private final ClassFile files = ClassFile.of(ClassFile.ClassHierarchyResolverOption.of(
            ClassHierarchyResolver.ofResourceParsing(source).cached()));
    private final @Nullable Safeguard without;

    Rewriter(@Nullable Safeguard without) {
        super(Rewriter.class.getClassLoader());
        this.without = without;
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (!name.matches("dev\\.berth\\.(kit(?!\\.http)|engine|agent|properties)\\..*")) {
            return super.loadClass(name, resolve);
        }
        Class<?> known = findLoadedClass(name);
        if (known != null) {
            return known;
        }
        try (InputStream file = source.getResourceAsStream(name.replace('.', '/') + ".class")) {
            if (file == null) {
                throw new ClassNotFoundException(name);
            }
            ClassModel model = files.parse(file.readAllBytes());
            byte[] bytes = files.transformClass(model, (type, element) -> {
                if (element instanceof MethodModel method) {
                    rewrite(name, type, method);
                } else {
                    type.with(element);
                }
            });
            return defineClass(name, bytes, 0, bytes.length);
        } catch (IOException e) {
            throw new ClassNotFoundException(name, e);
        }
    }

    private void rewrite(String owner, ClassBuilder type, MethodModel method) {
        String name = method.methodName().stringValue();
        MethodTypeDesc signature = method.methodTypeSymbol();
        int flags = method.flags().flagsMask() & ~ClassFile.ACC_SYNCHRONIZED;
        if (without != null && without.methods.contains(owner + "#" + name)) {
            type.withMethodBody(name, signature, flags, without::omit);
        } else if (method.flags().has(AccessFlag.SYNCHRONIZED)
                && !method.flags().has(AccessFlag.STATIC)) {
            // The JVM wakes a monitor's waiter from a thread of its own, which would make the order a matter of chance.
            String inner = name + "$unlocked";
            type.withMethod(
                    inner,
                    signature,
                    ClassFile.ACC_PRIVATE,
                    body -> body.transformCode(method.code().orElseThrow(), Rewriter::redirect));
            type.withMethodBody(name, signature, flags, code -> locking(code, ClassDesc.of(owner), inner, signature));
        } else {
            type.transformMethod(method, MethodTransform.transformingCode(Rewriter::redirect));
        }
    }

    private static void locking(CodeBuilder code, ClassDesc owner, String inner, MethodTypeDesc signature) {
        code.aload(0).invokestatic(HOOKS, "monitorEnter", MONITOR);
        var start = code.newBoundLabel();
        code.aload(0);
        for (int i = 0; i < signature.parameterCount(); i++) {
            code.loadLocal(TypeKind.from(signature.parameterType(i)), code.parameterSlot(i));
        }
        code.invokespecial(owner, inner, signature);
        var end = code.newBoundLabel();
        code.aload(0).invokestatic(HOOKS, "monitorExit", MONITOR).return_(TypeKind.from(signature.returnType()));
        code.exceptionCatchAll(start, end, code.newBoundLabel());
        code.aload(0).invokestatic(HOOKS, "monitorExit", MONITOR).athrow();
    }

    private static void redirect(CodeBuilder code, CodeElement element) {
        if (element instanceof MonitorInstruction monitor) {
            code.invokestatic(HOOKS, monitor.opcode() == Opcode.MONITORENTER ? "monitorEnter" : "monitorExit", MONITOR);
        } else if (element instanceof InvokeInstruction call
                && HOOKED.contains(call.name().stringValue() + asStatic(call).descriptorString())) {
            code.invokestatic(HOOKS, call.name().stringValue(), asStatic(call));
        } else {
            code.with(element);
        }
    }

    private static MethodTypeDesc asStatic(InvokeInstruction call) {
        return call.opcode() == Opcode.INVOKESTATIC
                ? call.typeSymbol()
                : call.typeSymbol().insertParameterTypes(0, call.owner().asSymbol());
    }
}
