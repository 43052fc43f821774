package dev.praline.graal.stubs;

import jdk.graal.compiler.bytecode.BytecodeStream;
import jdk.vm.ci.meta.ResolvedJavaMethod;

/** A call instruction of a generated method. */
public record Site(ResolvedJavaMethod method, int bci) {
    /** The first instruction with the opcode. */
    static Site find(Class<?> owner, String name, int opcode) {
        ResolvedJavaMethod method = Jvmci.method(owner, name);
        BytecodeStream code = new BytecodeStream(Jvmci.bytecode(method));
        while (code.currentBC() != opcode) {
            code.next();
        }
        return new Site(method, code.currentBCI());
    }
}
