package dev.praline.processor;

import com.palantir.javapoet.JavaFile;
import dev.praline.processor.mirror.Annotation;
import dev.praline.processor.mirror.Api;
import dev.praline.processor.mirror.JavaTypes;
import dev.praline.processor.mirror.Location;
import dev.praline.processor.mirror.Mistake;
import dev.praline.processor.mirror.Mistakes;
import dev.praline.processor.validation.DeclarationValidator;
import java.io.IOException;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import javax.tools.Diagnostic;

/** Generates the node classes and type systems that the annotations of {@code dev.praline.dsl} describe. */
public final class PralineProcessor extends AbstractProcessor {
    private final Set<String> deferred = new LinkedHashSet<>();
    private final Set<String> reported = new HashSet<>();

    /** Called by the compiler. */
    public PralineProcessor() {}

    @Override
    public Set<String> getSupportedAnnotationTypes() {
        return Set.of("dev.praline.*");
    }

    @Override
    public SourceVersion getSupportedSourceVersion() {
        return SourceVersion.latestSupported();
    }

    @Override
    @SuppressWarnings("DoNotClaimAnnotations") // Unclaimed ones would fail a build that has -Xlint:all -Werror.
    public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
        JavaTypes types = new JavaTypes(processingEnv.getTypeUtils(), processingEnv.getElementUtils());
        Mistakes misplaced = new Mistakes();
        DeclarationValidator declarations = new DeclarationValidator(types, misplaced);
        Set<TypeElement> files = new LinkedHashSet<>();
        deferred.forEach(name -> types.find(name).ifPresent(files::add));
        deferred.clear();
        for (TypeElement root : ElementFilter.typesIn(round.getRootElements())) {
            if (!Annotation.isPresent(root, Api.GENERATED_BY)) {
                declarations.checkAllIn(root);
                files.add(root);
            }
        }
        misplaced.all().forEach(this::report);
        Generator generator = new Generator(types);
        files.forEach(file -> generate(generator, file, round.processingOver()));
        return true;
    }

    private void generate(Generator generator, TypeElement topLevel, boolean lastRound) {
        Mistakes mistakes = new Mistakes();
        List<JavaFile> files = generator.generate(topLevel, mistakes);
        if (mistakes.mayResolveLater() && !lastRound) {
            deferred.add(topLevel.getQualifiedName().toString());
        } else if (mistakes.count() > 0) {
            mistakes.all().forEach(this::report);
        } else {
            files.forEach(file -> write(file, topLevel));
        }
    }

    private void write(JavaFile file, TypeElement origin) {
        try {
            file.writeTo(processingEnv.getFiler());
        } catch (IOException e) {
            report(Mistake.at(
                    origin,
                    "Cannot write " + file.typeSpec().name() + ": " + e.getMessage()
                            + ". If another class has that name, rename one of them."));
        }
    }

    /** A mistake in a base class is found once for each subclass, and reported once. */
    private void report(Mistake mistake) {
        Location at = mistake.location();
        StringBuilder identity = new StringBuilder(String.valueOf(mistake.getMessage()));
        for (Element element = at.element(); element != null; element = element.getEnclosingElement()) {
            identity.append(' ').append(element);
        }
        if (reported.add(identity.toString())) {
            processingEnv
                    .getMessager()
                    .printMessage(
                            Diagnostic.Kind.ERROR, mistake.getMessage(), at.element(), at.annotation(), at.value());
        }
    }
}
