package dev.praline.sl.nodes.access;

import dev.praline.nodes.standard.ReadLocalNode;
import dev.praline.sl.runtime.SlException;

/** Reads a variable, which may not have been assigned yet. */
public final class ReadVariableNode extends ReadLocalNode {
    private final String name;

    public ReadVariableNode(int slot, String name) {
        super(slot);
        this.name = name;
    }

    @Override
    protected RuntimeException unassigned() {
        return SlException.unassignedVariable(this, name);
    }
}
