package dev.praline.internal.embed;

import java.io.InputStream;
import java.io.OutputStream;

/** The standard streams of a context. They stay the embedder's, and are never closed. */
public record Streams(InputStream in, OutputStream out, OutputStream err) {}
