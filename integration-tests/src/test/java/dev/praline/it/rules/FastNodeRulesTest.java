package dev.praline.it.rules;

import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.praline.frame.FrameDescriptor;
import dev.praline.frame.FrameSlotKind;
import dev.praline.frame.VirtualFrame;
import dev.praline.nodes.RootNode;
import dev.praline.tck.assertions.CompiledFunction;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The rules of docs/writing-fast-nodes.md. If the evaluator gets better at one, the page has to change. */
class FastNodeRulesTest {
    @ParameterizedTest
    @EnumSource
    void costsWhatThePageSays(Example example) {
        CompiledFunction function =
                CompiledFunction.of(() -> rootOf(example)).warmUp(2L).warmUp(3L).assertCompiles();
        switch (example.cost) {
            case NOTHING -> function.assertNoAllocation().assertNoCalls();
            case CALL -> assertThrows(AssertionError.class, function::assertNoCalls);
            case ALLOCATION -> assertThrows(AssertionError.class, function::assertNoAllocation);
        }
    }

    private static RootNode rootOf(Body body) {
        FrameDescriptor.Builder slots = FrameDescriptor.newBuilder();
        slots.addSlots(2, FrameSlotKind.Illegal);
        return new RootNode(null, slots.build()) {
            @Override
            public Object execute(VirtualFrame frame) {
                return body.run(frame, (long) frame.getArguments()[0]);
            }
        };
    }
}
