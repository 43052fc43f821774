package dev.praline.script;

import dev.praline.embed.LanguageInfo;
import java.util.List;

/**
 * The factories that {@code ScriptEngineManager} finds. It wants a class for each language, so each class here stands
 * for one place in the list of installed languages. Spare ones repeat the last, and the manager drops such repeats.
 */
public abstract class InstalledLanguage extends LanguageEngineFactory {
    private InstalledLanguage(int place) {
        super(idAt(place));
    }

    private static List<String> idAt(int place) {
        List<String> ids = LanguageInfo.installedIds();
        return ids.isEmpty() ? ids : List.of(ids.get(Math.min(place, ids.size() - 1)));
    }

    public static final class First extends InstalledLanguage {
        public First() {
            super(0);
        }
    }

    public static final class Second extends InstalledLanguage {
        public Second() {
            super(1);
        }
    }

    public static final class Third extends InstalledLanguage {
        public Third() {
            super(2);
        }
    }

    public static final class Fourth extends InstalledLanguage {
        public Fourth() {
            super(3);
        }
    }

    public static final class Fifth extends InstalledLanguage {
        public Fifth() {
            super(4);
        }
    }

    public static final class Sixth extends InstalledLanguage {
        public Sixth() {
            super(5);
        }
    }

    public static final class Seventh extends InstalledLanguage {
        public Seventh() {
            super(6);
        }
    }

    public static final class Eighth extends InstalledLanguage {
        public Eighth() {
            super(7);
        }
    }
}
