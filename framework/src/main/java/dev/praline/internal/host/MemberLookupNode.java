package dev.praline.internal.host;

import dev.praline.CompilerDirectives;
import dev.praline.CompilerDirectives.CompilationFinal;
import dev.praline.dsl.DslSupport;
import dev.praline.nodes.ExplodeLoop;
import dev.praline.nodes.Node;
import java.util.Arrays;

/** Finds the members of Java objects at one site. The first few that it meets are constants in compiled code. */
final class MemberLookupNode extends Node {
    private static final int LIMIT = 4;
    private static final MemberLookupNode UNCACHED = new MemberLookupNode(0);

    private final int limit;

    @CompilationFinal(dimensions = 1)
    private HostType.HostMember[] members = {};

    private MemberLookupNode(int limit) {
        this.limit = limit;
    }

    static MemberLookupNode create(boolean cached) {
        return cached ? new MemberLookupNode(LIMIT) : UNCACHED;
    }

    @Override
    public boolean isAdoptable() {
        return this != UNCACHED;
    }

    @ExplodeLoop
    HostType.HostMember execute(HostType type, String name) {
        HostType.HostMember[] known = members;
        for (HostType.HostMember member : known) {
            if (member.owner() == type && member.name().equals(name)) {
                return member;
            }
        }
        if (known.length >= limit) {
            return type.member(name);
        }
        CompilerDirectives.transferToInterpreterAndInvalidate();
        HostType.HostMember[] more = Arrays.copyOf(known, known.length + 1);
        more[known.length] = type.member(name);
        members = DslSupport.publish(more);
        return more[known.length];
    }
}
