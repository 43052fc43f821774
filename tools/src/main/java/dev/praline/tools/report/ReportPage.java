package dev.praline.tools.report;

import com.google.gson.Gson;
import dev.praline.internal.runtime.CompilationEvent.Compiled;
import dev.praline.internal.runtime.CompilationEvent.Deoptimized;
import dev.praline.internal.runtime.CompilationEvent.Failed;
import dev.praline.internal.runtime.CompilationEvent.Outcome;
import dev.praline.tools.page.Html;
import dev.praline.tools.page.HtmlPage;
import java.util.List;
import java.util.stream.IntStream;

/** The page's markup: the summary and what needs attention, and the frames that the script fills. */
final class ReportPage {
    private static final int MAX_WARNINGS = 8;

    private static final String PANELS = """
            <section>
            <div class="bar"><h2>Timeline</h2>
            <span class="legend"><i class="compiling"></i>compiling <i class="compiled"></i>has code \
            <i class="failed"></i>code discarded, or failure <i class="exit"></i>left, code stays</span>
            <span class="muted hint">Drag to zoom, double-click to see all</span></div>
            <div id="timeline"><canvas role="img" aria-label="Timeline. Each function's History lists its events.">\
            </canvas><div id="tip" hidden></div></div>
            </section>
            <main>
            <nav aria-label="Functions">
            <div class="bar"><input id="filter" type="search" placeholder="Filter functions" aria-label="Filter functions">\
            </div>
            <div id="functions" class="panel" tabindex="0"></div>
            </nav>
            <section>
            <div class="bar"><select id="files" aria-label="Source file"></select>
            <span class="legend"><i class="compiled"></i>compiled <i class="inlined"></i>inlined \
            <i class="interpreted"></i>interpreted <i class="discarded"></i>discarded <i class="failed"></i>failed</span>
            </div>
            <div id="source" class="panel" tabindex="0"></div>
            </section>
            <section id="detail" aria-live="polite"></section>
            </main>
            <noscript>The timeline and the functions need JavaScript.</noscript>
            """;

    private ReportPage() {}

    static String render(Run run) {
        Html body = new Html().add("<header><h1>{}</h1>{}</header>\n{}", run.program(), summary(run), warnings(run));
        // Gson escapes every < and &, so no text can end the element.
        String data = new Gson().toJson(new ReportData(run).toMap());
        body.add(PANELS).add("<script id=\"data\" type=\"application/json\">" + data + "</script>");
        return HtmlPage.render(
                "Compilation of " + run.program(), body, ReportPage.class, "report", "timeline", "graph", "views");
    }

    private static Html summary(Run run) {
        long compiling =
                run.all(Outcome.class).stream().mapToLong(Outcome::nanos).sum();
        String figure = "<div><dt>{}</dt><dd>{}</dd></div>";
        Html figures = new Html()
                .add(figure, "run", Math.round(Run.millis(run.endTime() - run.startTime())) + " ms")
                .add(figure, "compiling", Math.round(Run.millis(compiling)) + " ms")
                .add(figure, "compilations", run.all(Compiled.class).size())
                .add(figure, "deoptimizations", run.all(Deoptimized.class).size())
                .add(figure, "failures", run.all(Failed.class).size())
                .add(figure, "exit status", run.exitStatus());
        return new Html().add("<dl>{}</dl>", figures);
    }

    private static Html warnings(Run run) {
        List<Integer> troubled = IntStream.range(0, run.subjects().size())
                .filter(index -> run.subjects().get(index).churn() != null
                        || run.subjects().get(index).tier() == Subject.Tier.FAILED)
                .boxed()
                .toList();
        Html items = new Html();
        for (int index : troubled.subList(0, Math.min(troubled.size(), MAX_WARNINGS))) {
            Subject subject = run.subjects().get(index);
            Object why = subject.churn() != null
                    ? "keeps deoptimizing. " + subject.churn()
                    : "stays interpreted. " + subject.history().whyInterpreted().orElseThrow();
            items.add("<li><a href=\"#{}\">{}</a> {}</li>\n", index, subject.target(), why);
        }
        if (troubled.size() > MAX_WARNINGS) {
            items.add("<li>{} more come next in the list of functions.</li>", troubled.size() - MAX_WARNINGS);
        }
        return troubled.isEmpty() ? items : new Html().add("<ul id=\"warnings\">{}</ul>\n", items);
    }
}
