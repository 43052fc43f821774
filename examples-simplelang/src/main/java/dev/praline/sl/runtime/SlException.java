package dev.praline.sl.runtime;

import dev.praline.CompilerDirectives.Boundary;
import dev.praline.exception.GuestException;
import dev.praline.nodes.Node;
import dev.praline.source.SourceSection;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** An error of a running program. The factories are boundaries, so that no message is built in compiled code. */
public final class SlException extends GuestException {
    private static final long serialVersionUID = 1;

    public SlException(String message, @Nullable Node location) {
        super(message, location);
    }

    @Boundary
    public static SlException typeError(Node location, String operation, Object... operands) {
        StringJoiner values = new StringJoiner(", ");
        for (Object operand : operands) {
            SlType type = SlType.of(operand);
            if (type == null || type == SlType.NULL) {
                values.add(Strings.show(operand));
            } else {
                values.add(type + " " + (type == SlType.STRING ? "\"" + operand + "\"" : operand));
            }
        }
        return new SlException(
                "Type error" + at(location) + ": operation \"" + operation + "\" not defined for " + values, location);
    }

    @Boundary
    public static SlException undefinedFunction(@Nullable Node location, Object callee) {
        return new SlException("Undefined function: " + callee, location);
    }

    @Boundary
    public static SlException undefinedProperty(Node location, Object key) {
        return new SlException("Undefined property: " + key, location);
    }

    @Boundary
    public static SlException unassignedVariable(Node location, String name) {
        return new SlException("Unassigned variable" + at(location) + ": " + name, location);
    }

    @Boundary
    public static SlException divisionByZero(Node location) {
        return new SlException("Division by zero" + at(location), location);
    }

    private static String at(Node location) {
        SourceSection section = location.getEncapsulatingSourceSection();
        return section == null
                ? ""
                : " at " + section.getSource().getName() + " line " + section.getStartLine() + " col "
                        + section.getStartColumn();
    }
}
