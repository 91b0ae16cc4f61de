/** HTTP to one API server, as a kubeconfig describes it. */
@NullMarked
package dev.berth.kit.http;

import org.jspecify.annotations.NullMarked;
