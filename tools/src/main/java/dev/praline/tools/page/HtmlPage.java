package dev.praline.tools.page;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.UUID;

/** Makes one file of a page's body, the look that all pages share, and the page's own style and script. */
public final class HtmlPage {
    private static final String TEMPLATE = """
            <!DOCTYPE html>
            <html lang="en">
            <head>
            <meta charset="utf-8">
            <meta http-equiv="Content-Security-Policy" \
            content="default-src 'none'; style-src 'unsafe-inline'; script-src 'nonce-{}'">
            <meta name="viewport" content="width=device-width, initial-scale=1">
            <title>{}</title>
            <style>
            {}{}</style>
            </head>
            <body>
            {}
            <script nonce="{}">
            {}</script>
            </body>
            </html>
            """;

    private HtmlPage() {}

    /**
     * The text of the file. Data for the script goes into the body, as text or in {@code data-} attributes.
     *
     * @param owner a class in whose package the resources {@code name.css} and, if it needs one, {@code name.js} lie
     * @param libraries the names of further scripts there, which come before the page's own
     */
    public static String render(String title, Html body, Class<?> owner, String name, String... libraries) {
        UUID nonce = UUID.randomUUID();
        Html common = resource(HtmlPage.class, "page.css");
        Html style = resource(owner, name + ".css");
        Html script = new Html();
        for (String library : libraries) {
            script.add("{}", resource(owner, library + ".js"));
        }
        script.add("{}", resource(owner, name + ".js"));
        return new Html()
                .add(TEMPLATE, nonce, title, common, style, body, nonce, script)
                .toString();
    }

    private static Html resource(Class<?> owner, String name) {
        try (InputStream in = owner.getResourceAsStream(name)) {
            return new Html().add(in == null ? "" : new String(in.readAllBytes(), StandardCharsets.UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
