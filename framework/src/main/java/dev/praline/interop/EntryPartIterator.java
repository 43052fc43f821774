package dev.praline.interop;

/** Walks the keys or the values of any hash, by way of its entries. */
final class EntryPartIterator implements GuestObject {
    static {
        InteropExports.register(new Exports(false));
    }

    private final Object entries;
    private final int part;

    EntryPartIterator(Object entries, int part) {
        this.entries = entries;
        this.part = part;
    }

    private static final class Exports extends InteropExports {
        @Child
        private InteropLibrary values;

        Exports(boolean cached) {
            super(EntryPartIterator.class, cached);
            this.values = cached ? getFactory().createDispatched(3) : getUncached();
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
            return values.hasIteratorNextElement(((EntryPartIterator) receiver).entries);
        }

        @Override
        public Object getIteratorNextElement(Object receiver)
                throws UnsupportedMessageException, StopIterationException {
            EntryPartIterator iterator = (EntryPartIterator) receiver;
            try {
                return values.readArrayElement(values.getIteratorNextElement(iterator.entries), iterator.part);
            } catch (InvalidArrayIndexException e) {
                throw UnsupportedMessageException.create(e);
            }
        }
    }
}
