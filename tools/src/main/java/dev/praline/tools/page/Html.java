package dev.praline.tools.page;

/** Markup under construction, in which every value stays text. */
public final class Html {
    private final StringBuilder markup = new StringBuilder();

    /**
     * Appends a template, with each <code>{}</code> replaced by the next value. The template is the tool's own markup,
     * with its attributes in quotes. A value is escaped, unless it is an {@code Html} itself.
     */
    public Html add(String template, Object... values) {
        int from = 0;
        for (Object value : values) {
            int hole = template.indexOf("{}", from);
            if (hole < 0) {
                throw new IllegalArgumentException("More values than places for them in " + template);
            }
            markup.append(template, from, hole);
            if (value instanceof Html nested) {
                markup.append(nested.markup);
            } else {
                escape(value.toString());
            }
            from = hole + 2;
        }
        markup.append(template, from, template.length());
        return this;
    }

    private void escape(String text) {
        for (int i = 0; i < text.length(); i++) {
            char character = text.charAt(i);
            switch (character) {
                case '&' -> markup.append("&amp;");
                case '<' -> markup.append("&lt;");
                case '>' -> markup.append("&gt;");
                case '"' -> markup.append("&quot;");
                case '\'' -> markup.append("&#39;");
                default -> markup.append(character);
            }
        }
    }

    @Override
    public String toString() {
        return markup.toString();
    }
}
