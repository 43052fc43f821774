package dev.praline.tools.profiler;

import dev.praline.tools.page.Html;
import dev.praline.tools.page.HtmlPage;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.Map;

/** A profile as a page. Its script lays out the boxes of the flame graph, and zooms, searches and sorts. */
final class ProfilePage {
    /** A narrower box would need a zoom to be a pixel wide, and holds next to no samples. */
    private static final double MIN_BOX_SHARE = 0.0002;

    private static final String BODY = """
            <h1>Profile of {}</h1>
            <p class="muted">{}. Inlined functions are shown as if they were called.</p>
            <div class="heading">
            <h2>Flame graph</h2>
            <input id="search" type="search" placeholder="Find a function" aria-label="Find a function">
            </div>
            <div id="flames">
            {}</div>
            <p id="details" class="muted">Callers are above their callees, and width is time. \
            Click a box to zoom in, and the top one to zoom out.</p>
            <h2>Functions</h2>
            <table id="functions">
            <thead><tr>
            <th><button>Function</button></th><th><button>Location</button></th>
            <th class="number" aria-sort="descending"><button>Self</button></th>
            <th class="number"><button>Total</button></th>
            <th class="number"><button title="The part of the self time that was in compiled code">Compiled</button></th>
            </tr></thead>
            <tbody>
            {}</tbody>
            </table>
            """;

    private static final String BOX = """
            <button class="box" data-function="{}" data-depth="{}" data-start="{}" data-total="{}" \
            title="{}: total {} ({}), self {} ({})">{}</button>
            """;

    private static final String ROW = """
            <tr data-function="{}"><td><code>{}</code></td><td class="muted">{}</td>{}{}\
            <td class="number" data-value="{}">{}</td></tr>
            """;

    private static final String TIME = """
            <td class="number bar" data-value="{}" style="--share: {}">{}<span class="muted">{}</span></td>""";

    private record Box(CallPath path, int depth, double start) {}

    private final Profile profile;
    private final Map<GuestFunction, Integer> numbers = new IdentityHashMap<>();

    private ProfilePage(Profile profile) {
        this.profile = profile;
    }

    static String render(String program, Profile profile) {
        ProfilePage page = new ProfilePage(profile);
        Html body = new Html().add(BODY, program, profile.summary(), page.boxes(), page.rows());
        return HtmlPage.render("Profile of " + program, body, ProfilePage.class, "profile");
    }

    private Html boxes() {
        Html boxes = new Html();
        Deque<Box> pending = new ArrayDeque<>();
        pending.add(new Box(profile.root(), 0, 0));
        while (!pending.isEmpty()) {
            Box box = pending.remove();
            if (box.path.total > profile.root().total * MIN_BOX_SHARE) {
                addBox(boxes, box);
                double start = box.start;
                for (CallPath callee : box.path.callees()) {
                    pending.add(new Box(callee, box.depth + 1, start));
                    start += callee.total;
                }
            }
        }
        return boxes;
    }

    private void addBox(Html boxes, Box box) {
        CallPath path = box.path;
        GuestFunction function = path.function;
        boxes.add(
                BOX,
                numberOf(function),
                box.depth,
                box.start,
                path.total,
                function.location.isEmpty() ? function.name : function.name + " (" + function.location + ")",
                profile.time(path.total),
                profile.percent(path.total),
                profile.time(path.self),
                profile.percent(path.self),
                function.name);
    }

    private Html rows() {
        Html rows = new Html();
        for (GuestFunction function : profile.functions()) {
            rows.add(
                    ROW,
                    numberOf(function),
                    function.name,
                    function.location,
                    time(function.self),
                    time(function.total),
                    function.self == 0 ? -1 : function.selfCompiled / function.self,
                    Profile.compiledPercent(function));
        }
        return rows;
    }

    private Html time(double weight) {
        return new Html().add(TIME, weight, profile.percent(weight), profile.time(weight), profile.percent(weight));
    }

    private int numberOf(GuestFunction function) {
        return numbers.computeIfAbsent(function, unnumbered -> numbers.size());
    }
}
