package dev.praline.interop;

/** Walks the elements of any array, and sees what is added on the way. */
final class ArrayIterator implements GuestObject {
    static {
        InteropExports.register(new Exports(false));
    }

    private final Object array;
    private long next;

    ArrayIterator(Object array) {
        this.array = array;
    }

    private static final class Exports extends InteropExports {
        @Child
        private InteropLibrary arrays;

        Exports(boolean cached) {
            super(ArrayIterator.class, cached);
            this.arrays = cached ? getFactory().createDispatched(3) : getUncached();
        }

        @Override
        protected InteropExports create(Class<?> receiverClass, boolean cached) {
            return new Exports(cached);
        }

        @Override
        public boolean isIterator(Object receiver) {
            return true;
        }

        @Override
        public boolean hasIteratorNextElement(Object receiver) throws UnsupportedMessageException {
            ArrayIterator iterator = (ArrayIterator) receiver;
            return iterator.next < arrays.getArraySize(iterator.array);
        }

        @Override
        public Object getIteratorNextElement(Object receiver)
                throws UnsupportedMessageException, StopIterationException {
            if (!hasIteratorNextElement(receiver)) {
                throw StopIterationException.create();
            }
            ArrayIterator iterator = (ArrayIterator) receiver;
            try {
                return arrays.readArrayElement(iterator.array, iterator.next++);
            } catch (InvalidArrayIndexException e) {
                throw UnsupportedMessageException.create(e);
            }
        }
    }
}
