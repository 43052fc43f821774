/**
 * The border between Java and guest code. Java objects and a policy come in, and interop values go out; guest values
 * come in, and Java values and views go out. Guest code holds a Java object only inside a {@code HostObject}, whose
 * members the policy has filtered, and Java code holds a guest object only inside a {@code GuestValue}, which enters its
 * context for each use.
 */
@NullMarked
package dev.praline.internal.host;

import org.jspecify.annotations.NullMarked;
