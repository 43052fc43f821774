package dev.praline.lox.nodes;

import dev.praline.CompilerDirectives.Boundary;
import dev.praline.frame.VirtualFrame;
import dev.praline.lox.runtime.LoxClass;
import dev.praline.lox.runtime.LoxError;
import dev.praline.lox.runtime.LoxFunction;
import dev.praline.nodes.ExplodeLoop;
import dev.praline.nodes.standard.ExpressionNode;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Makes a class. */
public final class ClassNode extends ExpressionNode {
    private final String name;
    private final String[] methodNames;

    @Child
    private @Nullable ExpressionNode superclass;

    @Children
    private FunctionNode[] methods;

    public ClassNode(String name, @Nullable ExpressionNode superclass, Map<String, FunctionNode> methods) {
        this.name = name;
        this.superclass = superclass;
        this.methodNames = methods.keySet().toArray(new String[0]);
        this.methods = methods.values().toArray(new FunctionNode[0]);
    }

    @Override
    @ExplodeLoop
    public Object execute(VirtualFrame frame) {
        Object parent = superclass == null ? null : superclass.execute(frame);
        if (parent != null && !(parent instanceof LoxClass)) {
            throw LoxError.at(this, "Superclass must be a class.");
        }
        LoxFunction[] closures = new LoxFunction[methods.length];
        for (int i = 0; i < methods.length; i++) {
            closures[i] = methods[i].execute(frame);
        }
        return create((LoxClass) parent, closures);
    }

    @Boundary
    private LoxClass create(@Nullable LoxClass parent, LoxFunction[] closures) {
        Map<String, LoxFunction> table = new HashMap<>();
        for (int i = 0; i < closures.length; i++) {
            table.put(methodNames[i], closures[i]);
        }
        return new LoxClass(name, parent, table);
    }
}
