package dev.praline.strings;

/** Where a string's characters are: in a buffer, or still in the strings that it was made from. */
sealed interface Content permits Buffer, Rope {}
