package dev.praline.it.tools;

import static dev.praline.it.tools.Hot.assertHas;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReportTest {
    private static final String RESTLESS = """
            function calm(n) { return n + 1; }
            function apply(f) { return f(); }
            function warm(f) { apply(f); apply(f); apply(f); apply(f); apply(f); apply(f); }
            function markup() { return "</script><img src=x onerror=console.log(1)><!-- &amp;"; }
            function a() {} function b() {} function c() {} function d() {}
            function main() {
              calm(1); calm(2); calm(3); calm(4); calm(5);
              warm(a); warm(b); warm(c); warm(d); warm(markup);
              missing();
            }
            """;

    /** Opens each tab, and keeps what it shows. */
    private static final String VISIT_TABS = """
            for (const name of ['Findings', 'Code', 'Graph', 'Tree', 'Inlining', 'History']) {
              document.querySelector(`[data-tab=${name}]`).click();
              document.body.append(`TAB ${name}`, document.querySelector('#detail .panel'));
            }
            """;

    @TempDir
    Path folder;

    @Test
    void namesTheRestlessFunctionFirstAndShowsEveryViewOfIt() throws Exception {
        Path page = folder.resolve("report.html");
        String idle = IntStream.range(0, 2000)
                .mapToObj(i -> "function idle" + i + "() {}\n")
                .collect(Collectors.joining());
        Launch launch = Hot.run(folder, "<b>&.sl", RESTLESS + idle, "--report=" + page);

        assertEquals(1, launch.status());
        String html = Files.readString(page);
        assertHas(
                html,
                "<ul id=\"warnings\"><li><a href=\"#0\">apply</a> keeps deoptimizing. It lost its code 4 times, each time "
                        + "because of FunctionDispatchNode at &lt;b&gt;&amp;.sl:2:28 (direct x4 -&gt; direct x5).</li>");
        assertFalse(html.contains("<img") || html.contains("<b>"));

        String dom = Browser.dom(page, VISIT_TABS);
        assertHas(dom, "class=\"row line compiled ", "function calm", ">f()</mark>", "&lt;/script&gt;&lt;img src=x");
        assertHas(dom, "TAB Code", ">guard<", "TAB Graph", "<svg", "<path", "TAB Tree", "row culprit", ">direct x5<");
        assertHas(dom, "TAB Inlining", "inlines ", ">markup</a>", "TAB History", "compiled in ", "code discarded");
        assertTrue(dom.split("class=\"row ", -1).length < 500, "Only the rows in view should exist");
    }

    @Test
    void aSplitFunctionIsNotShownAsHavingLostItsCode() throws Exception {
        Path page = folder.resolve("report.html");
        Hot.run(folder, "split.sl", Hot.SPLIT, "--report=" + page);

        String html = Files.readString(page);
        assertHas(html, "\"name\":\"apply (copy 2)\",\"tier\":\"compiled\"", "made for the call at split.sl:5:");
        assertHas(html, "\"name\":\"apply\",\"tier\":\"interpreted\"", "Its call sites run 2 copies of it.");
    }

    @Test
    void aCalmProgramGetsNoWarning() throws Exception {
        Path page = folder.resolve("report.html");
        String program = """
                function apply(f) { return f(); }
                function one() { return 1; }
                function main() { apply(one); apply(one); apply(one); apply(one); apply(one); }
                """;
        Hot.run(folder, "calm.sl", program, "--report=" + page);

        assertFalse(Files.readString(page).contains("<ul id=\"warnings\""));
    }
}
