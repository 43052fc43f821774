package dev.praline.sl.runtime;

import dev.praline.nodes.Node;
import dev.praline.nodes.standard.Globals;

/** The variables that last from one input at a prompt to the next. Functions do not see them. */
public final class PromptVariables extends Globals {
    PromptVariables() {}

    @Override
    protected RuntimeException undefined(String name, Node location) {
        return SlException.unassignedVariable(location, name);
    }
}
