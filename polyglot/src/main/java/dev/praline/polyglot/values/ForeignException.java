package dev.praline.polyglot.values;

import com.oracle.truffle.api.exception.AbstractTruffleException;
import dev.praline.exception.GuestException;
import dev.praline.interop.InteropExports;
import dev.praline.nodes.Node;
import org.jspecify.annotations.Nullable;

/** An exception of the host or of another language, while it unwinds on Praline's side. */
final class ForeignException extends GuestException implements Foreign {
    private static final long serialVersionUID = 1;

    static {
        InteropExports.register(new ForeignExports(ForeignException.class, false));
    }

    private final transient Border border;
    private final AbstractTruffleException target;

    ForeignException(Border border, AbstractTruffleException target, @Nullable Node site) {
        super(target.getMessage(), site);
        this.border = border;
        this.target = target;
    }

    @Override
    public Border border() {
        return border;
    }

    @Override
    public AbstractTruffleException target() {
        return target;
    }
}
