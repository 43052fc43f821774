package dev.praline.polyglot.values;

import com.oracle.truffle.api.dsl.Bind;
import com.oracle.truffle.api.interop.InteropLibrary;
import com.oracle.truffle.api.library.ExportLibrary;
import com.oracle.truffle.api.library.ExportMessage;
import com.oracle.truffle.api.nodes.Node;

/** The messages of {@link Exported} for calls and members. */
@ExportLibrary(InteropLibrary.class)
abstract class ExportedObject extends ExportedScalar {
    ExportedObject(Border border, Object value) {
        super(border, value);
    }

    @ExportMessage
    final boolean isExecutable() {
        return border.ask(() -> library.isExecutable(value));
    }

    @ExportMessage
    final Object execute(Object[] arguments, @Bind Node site) {
        return border.outward(border.run(site, () -> library.execute(value, border.inward(arguments))));
    }

    @ExportMessage
    final boolean hasExecutableName() {
        return border.ask(() -> library.hasExecutableName(value));
    }

    @ExportMessage
    final Object getExecutableName() {
        return border.outward(border.ask(() -> library.getExecutableName(value)));
    }

    @ExportMessage
    final boolean isInstantiable() {
        return border.ask(() -> library.isInstantiable(value));
    }

    @ExportMessage
    final Object instantiate(Object[] arguments, @Bind Node site) {
        return border.outward(border.run(site, () -> library.instantiate(value, border.inward(arguments))));
    }

    @ExportMessage
    final boolean hasMembers() {
        return border.ask(() -> library.hasMembers(value));
    }

    @ExportMessage
    final Object getMembers(boolean includeInternal) {
        return border.outward(border.run(() -> library.getMembers(value, includeInternal)));
    }

    @ExportMessage
    final boolean isMemberReadable(String member) {
        return border.ask(() -> library.isMemberReadable(value, member));
    }

    @ExportMessage
    final boolean isMemberModifiable(String member) {
        return border.ask(() -> library.isMemberModifiable(value, member));
    }

    @ExportMessage
    final boolean isMemberInsertable(String member) {
        return border.ask(() -> library.isMemberInsertable(value, member));
    }

    @ExportMessage
    final boolean isMemberRemovable(String member) {
        return border.ask(() -> library.isMemberRemovable(value, member));
    }

    @ExportMessage
    final boolean isMemberInvocable(String member) {
        return border.ask(() -> library.isMemberInvocable(value, member));
    }

    @ExportMessage
    final boolean isMemberInternal(String member) {
        return border.ask(() -> library.isMemberInternal(value, member));
    }

    @ExportMessage
    final boolean hasMemberReadSideEffects(String member) {
        return border.ask(() -> library.hasMemberReadSideEffects(value, member));
    }

    @ExportMessage
    final boolean hasMemberWriteSideEffects(String member) {
        return border.ask(() -> library.hasMemberWriteSideEffects(value, member));
    }

    @ExportMessage
    final Object readMember(String member) {
        return border.outward(border.run(() -> library.readMember(value, member)));
    }

    @ExportMessage
    final void writeMember(String member, Object stored) {
        border.run(() -> {
            library.writeMember(value, member, border.inward(stored));
            return true;
        });
    }

    @ExportMessage
    final void removeMember(String member) {
        border.run(() -> {
            library.removeMember(value, member);
            return true;
        });
    }

    @ExportMessage
    final Object invokeMember(String member, Object[] arguments, @Bind Node site) {
        return border.outward(border.run(site, () -> library.invokeMember(value, member, border.inward(arguments))));
    }
}
