package dev.praline.tools.repl;

import dev.praline.embed.Context;
import dev.praline.embed.Value;
import java.util.List;
import java.util.Set;
import org.jline.reader.Candidate;
import org.jline.reader.Completer;
import org.jline.reader.LineReader;
import org.jline.reader.ParsedLine;

/** Completes the name of a global, or after a dot that of a member. */
record NameCompleter(Context context, String language) implements Completer {
    @Override
    public void complete(LineReader reader, ParsedLine line, List<Candidate> candidates) {
        String word = line.word().substring(0, line.wordCursor());
        String path = word.substring(0, word.lastIndexOf('.') + 1);
        try {
            for (String name : membersAt(path)) {
                candidates.add(new Candidate(path + name, name, null, null, null, null, false));
            }
        } catch (RuntimeException unreadable) {
            // There is nothing to offer, and running the line will say why.
        }
    }

    private Set<String> membersAt(String path) {
        Value holder = context.getBindings(language);
        for (String name : path.split("\\.", -1)) {
            Value member = name.isEmpty() ? holder : holder.getMember(name);
            if (member == null) {
                return Set.of();
            }
            holder = member;
        }
        return holder.getMemberKeys();
    }
}
