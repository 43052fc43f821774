package dev.praline.strings;

/** Where a string's characters are: in a buffer, or still in the two strings that it joins. */
sealed interface Content permits Buffer, Rope {}
