package dev.praline.it.rules;

import dev.praline.CompilerDirectives;
import dev.praline.CompilerDirectives.Boundary;
import dev.praline.frame.VirtualFrame;
import dev.praline.nodes.ControlFlowException;
import dev.praline.nodes.ExplodeLoop;
import java.math.BigInteger;

/** A way to write a node, and what it leaves in compiled code. */
enum Example implements Body {
    FINAL_FIELD(Cost.NOTHING) {
        @Override
        public long run(VirtualFrame frame, long n) {
            return NODE.fixed.run(frame, n);
        }
    },
    COMPILATION_FINAL_FIELD(Cost.NOTHING) {
        @Override
        public long run(VirtualFrame frame, long n) {
            return NODE.promised.run(frame, n);
        }
    },
    MUTABLE_FIELD(Cost.CALL) {
        @Override
        public long run(VirtualFrame frame, long n) {
            return NODE.mutable.run(frame, n);
        }
    },
    MUTABLE_FIELD_WITH_A_CLASS_PROFILE(Cost.NOTHING) {
        @Override
        public long run(VirtualFrame frame, long n) {
            return NODE.classes.profile(NODE.mutable).run(frame, n);
        }
    },
    ELEMENT_OF_A_FINAL_ARRAY(Cost.CALL) {
        @Override
        public long run(VirtualFrame frame, long n) {
            return NODE.plainArray[0].run(frame, n);
        }
    },
    ELEMENT_OF_AN_IMMUTABLE_LIST(Cost.CALL) {
        @Override
        public long run(VirtualFrame frame, long n) {
            return NODE.list.get(0).run(frame, n);
        }
    },
    VALID_ASSUMPTION(Cost.NOTHING) {
        @Override
        public long run(VirtualFrame frame, long n) {
            return NODE.unchanged.isValid() ? n : behindBoundary(frame);
        }
    },
    LOOP_OVER_CHILDREN(Cost.CALL) {
        @Override
        public long run(VirtualFrame frame, long n) {
            for (Body child : NODE.children) {
                n = child.run(frame, n);
            }
            return n;
        }
    },
    UNROLLED_LOOP_OVER_CHILDREN(Cost.NOTHING) {
        @Override
        @ExplodeLoop
        public long run(VirtualFrame frame, long n) {
            for (Body child : NODE.children) {
                n = child.run(frame, n);
            }
            return n;
        }
    },
    MATERIALIZED_FRAME_WITH_A_BOX(Cost.NOTHING) {
        @Override
        public long run(VirtualFrame frame, long n) {
            frame.materialize().setObject(1, n);
            return (long) frame.getObject(1);
        }
    },
    COMPUTED_SLOT(Cost.ALLOCATION) {
        @Override
        public long run(VirtualFrame frame, long n) {
            frame.setLong((int) n & 1, n);
            return frame.getLong((int) n & 1);
        }
    },
    FRAME_PASSED_TO_A_BOUNDARY(Cost.ALLOCATION) {
        @Override
        public long run(VirtualFrame frame, long n) {
            return behindBoundary(frame);
        }
    },
    CONSTRUCTOR_THAT_STORES(Cost.NOTHING) {
        @Override
        public long run(VirtualFrame frame, long n) {
            return new Pair(n, 1).first();
        }
    },
    CONSTRUCTOR_THAT_CHECKS(Cost.ALLOCATION) {
        @Override
        public long run(VirtualFrame frame, long n) {
            return new CheckedPair(n, 1).first();
        }
    },
    ARRAY_WITH_A_CONSTANT_INDEX(Cost.NOTHING) {
        @Override
        public long run(VirtualFrame frame, long n) {
            return new long[] {n, 1}[0];
        }
    },
    ARRAY_WITH_A_COMPUTED_INDEX(Cost.ALLOCATION) {
        @Override
        public long run(VirtualFrame frame, long n) {
            return new long[] {n, 1}[(int) n & 1];
        }
    },
    ARRAY_WITH_A_COMPUTED_LENGTH(Cost.ALLOCATION) {
        @Override
        public long run(VirtualFrame frame, long n) {
            return (new long[(int) n])[0];
        }
    },
    LAMBDA_MADE_IN_THE_UNIT(Cost.NOTHING) {
        @Override
        public long run(VirtualFrame frame, long n) {
            Body plus = (inner, m) -> m + n;
            return plus.run(frame, n);
        }
    },
    LAMBDA_MADE_EARLIER(Cost.CALL) {
        @Override
        public long run(VirtualFrame frame, long n) {
            return NODE.lambda.run(frame, n);
        }
    },
    CONTROL_FLOW_EXCEPTION(Cost.NOTHING) {
        @Override
        public long run(VirtualFrame frame, long n) {
            try {
                throw new Return(n);
            } catch (Return returned) {
                return returned.value;
            }
        }
    },
    EXACT_ARITHMETIC(Cost.NOTHING) {
        @Override
        public long run(VirtualFrame frame, long n) {
            return Math.addExact(n, 1);
        }
    },
    REST_OF_THE_JDK(Cost.CALL) {
        @Override
        public long run(VirtualFrame frame, long n) {
            return BigInteger.valueOf(n).longValue();
        }
    },
    METHOD_THAT_LOCKS(Cost.CALL) {
        @Override
        public long run(VirtualFrame frame, long n) {
            return locked(n);
        }
    },
    RARE_PATH(Cost.CALL) {
        @Override
        public long run(VirtualFrame frame, long n) {
            return n < 0 ? behindBoundary(frame) : n;
        }
    },
    RARE_PATH_WITH_A_PROFILE(Cost.NOTHING) {
        @Override
        public long run(VirtualFrame frame, long n) {
            if (n < 0) {
                NODE.rare.enter();
                return behindBoundary(frame);
            }
            return n;
        }
    },
    RARE_PATH_IN_THE_INTERPRETER(Cost.NOTHING) {
        @Override
        public long run(VirtualFrame frame, long n) {
            if (n < 0) {
                CompilerDirectives.transferToInterpreter();
                return behindBoundary(frame);
            }
            return n;
        }
    };

    enum Cost {
        NOTHING,
        CALL,
        ALLOCATION
    }

    private static final Fields NODE = new Fields();

    final Cost cost;

    Example(Cost cost) {
        this.cost = cost;
    }

    @Boundary
    private static long behindBoundary(VirtualFrame frame) {
        return frame.getArguments().length;
    }

    private static synchronized long locked(long n) {
        return n;
    }

    private record Pair(long first, long second) {}

    private record CheckedPair(long first, long second) {
        CheckedPair {
            if (first < 0) {
                throw new IllegalArgumentException();
            }
        }
    }

    private static final class Return extends ControlFlowException {
        final long value;

        Return(long value) {
            this.value = value;
        }
    }
}
