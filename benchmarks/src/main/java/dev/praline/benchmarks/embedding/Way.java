package dev.praline.benchmarks.embedding;

/** An API through which Java runs SimpleLanguage. */
public enum Way {
    PRALINE,
    SCRIPT,
    SDK,
    SDK_SHARING_ENGINE;

    Embedding open() {
        return switch (this) {
            case PRALINE -> new PralineEmbedding();
            case SCRIPT -> new ScriptEmbedding();
            case SDK -> new SdkEmbedding(false);
            case SDK_SHARING_ENGINE -> new SdkEmbedding(true);
        };
    }
}
