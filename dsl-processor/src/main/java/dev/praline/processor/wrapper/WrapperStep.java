package dev.praline.processor.wrapper;

import com.palantir.javapoet.JavaFile;
import dev.praline.processor.mirror.Annotation;
import dev.praline.processor.mirror.JavaTypes;
import dev.praline.processor.mirror.Members;
import dev.praline.processor.mirror.Mistakes;
import java.util.Optional;
import javax.lang.model.element.TypeElement;

/** Takes one class through reading and emission. */
public record WrapperStep(JavaTypes types, Members members) {
    /** The class's wrapper, if it asks for one and has no mistake. */
    public Optional<JavaFile> generate(TypeElement type, TypeElement topLevel, Mistakes mistakes) {
        if (!Annotation.isPresent(type, WrapperApi.GENERATE_WRAPPER)) {
            return Optional.empty();
        }
        return mistakes.attempt(() -> new WrapperReader(types, members, type).read())
                .map(wrapper -> new WrapperWriter(types, wrapper).write(topLevel));
    }
}
