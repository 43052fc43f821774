package dev.praline.evaluator.dump;

import java.io.IOException;
import java.io.OutputStream;

/** Where the parts of one compilation's dump go. Its text names the place. */
interface Outlet {
    /** A stream for the part with this file extension. */
    OutputStream open(String extension) throws IOException;
}
