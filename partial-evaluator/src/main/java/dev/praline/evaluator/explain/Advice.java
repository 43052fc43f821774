package dev.praline.evaluator.explain;

/**
 * Why some work is left, and what usually removes it.
 *
 * @param reason a clause, so that it can follow another
 * @param fix a sentence
 */
record Advice(String reason, String fix) {
    /** This as the cause of an effect. */
    Advice causing(String effect) {
        return new Advice(effect + ", because " + reason, fix);
    }
}
