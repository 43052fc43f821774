package dev.praline.object;

/** An object with three sizes, as the processor would write them. */
public class Thing extends DynamicObject {
    private static final ObjectSizes<Thing> SIZES = new ObjectSizes<>(new int[] {0, 1, 3}, new int[] {0, 0, 1}) {
        @Override
        protected Thing create(int size, Shape shape) {
            return ofSize(size, shape);
        }

        @Override
        protected boolean isAtLeast(Object object, int size) {
            return ((Thing) object).size() >= size;
        }

        @Override
        protected long getNumber(Object object, int field) {
            return field == 0 ? ((Medium) object).number : ((Large) object).numbers[field - 1];
        }

        @Override
        protected void setNumber(Object object, int field, long bits) {
            if (field == 0) {
                ((Medium) object).number = bits;
            } else {
                ((Large) object).numbers[field - 1] = bits;
            }
        }

        @Override
        protected Object getReference(Object object, int field) {
            return ((Large) object).references[field];
        }

        @Override
        protected void setReference(Object object, int field, Object value) {
            ((Large) object).references[field] = value;
        }
    };

    Thing(Shape shape) {
        super(shape);
    }

    public static Allocator<Thing> allocator(Shape shape) {
        return SIZES.newAllocator(shape);
    }

    static Thing ofSize(int size, Shape shape) {
        return size == 0 ? new Thing(shape) : size == 1 ? new Medium(shape) : new Large(shape);
    }

    public int size() {
        return this instanceof Large ? 2 : this instanceof Medium ? 1 : 0;
    }

    private static class Medium extends Thing {
        long number;

        Medium(Shape shape) {
            super(shape);
        }
    }

    private static final class Large extends Medium {
        final long[] numbers = new long[2];
        final Object[] references = new Object[1];

        Large(Shape shape) {
            super(shape);
        }
    }
}
