package dev.praline.object;

final class Thing extends DynamicObject {
    Thing(Shape shape) {
        super(shape);
    }
}
