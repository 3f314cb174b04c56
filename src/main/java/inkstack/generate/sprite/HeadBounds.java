package inkstack.generate.sprite;

/** The ellipse that positions a creature's face and head attachment. Its center is on a pixel corner. */
record HeadBounds(int x, int y, double radiusX, double radiusY) {
    double getTop() {
        return y - radiusY;
    }

    ImplicitShape toShape(double exponent) {
        return ImplicitShape.oval(x, y, radiusX, radiusY, exponent);
    }

    /** Mirrors {@code shape} and moves its origin to the top of the head. */
    ImplicitShape attachToTop(ImplicitShape shape) {
        return shape.mirrorX().translate(x, getTop());
    }
}
