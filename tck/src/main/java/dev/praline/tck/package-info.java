/**
 * What all parts of the kit share: the {@link dev.praline.tck.Tier}s that guest code runs in, and the {@link
 * dev.praline.tck.Outcome} of running it. The same code must have equal outcomes in all tiers.
 */
@NullMarked
package dev.praline.tck;

import org.jspecify.annotations.NullMarked;
