package dev.berth.kit;

import java.util.function.Supplier;

/** What every write of a client passes through. */
interface WriteGate {
    WriteGate OPEN = Supplier::get;

    /** Makes the write, or throws {@link ApiException}. */
    Answer pass(Supplier<Answer> write);
}
