package dev.praline.it.rules;

import dev.praline.frame.VirtualFrame;

/** Stands for a node. */
interface Body {
    long run(VirtualFrame frame, long n);
}
