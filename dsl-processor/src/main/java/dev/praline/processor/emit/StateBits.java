package dev.praline.processor.emit;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import dev.praline.processor.mirror.Api;
import dev.praline.processor.mirror.Spelling;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;
import org.jspecify.annotations.Nullable;

/** Named bits in a node's {@code int} state fields. A method reads each field into a local of the same name. */
final class StateBits {
    /** Some bits of one field. */
    record Mask(int word, String code) {}

    /** Adjacent bits, named by the position of the lowest. */
    record Range(int word, String shift, int width) {
        Mask allBut(int bit) {
            int others = (int) ((1L << width) - 1) & ~(1 << bit);
            return new Mask(word, "0b" + Integer.toBinaryString(others) + " << " + shift);
        }
    }

    private final Names names;
    private final List<String> words = new ArrayList<>();
    private final List<FieldSpec> constants = new ArrayList<>();
    private final Map<Integer, String> changers = new LinkedHashMap<>();
    private final Map<Mask, Integer> positions = new HashMap<>();
    private int used = Integer.SIZE;

    StateBits(Names names) {
        this.names = names;
    }

    /** Makes sure that the next bits share a field. */
    void keepTogether(int width) {
        if (used + width > Integer.SIZE) {
            words.add(names.fresh("state"));
            used = 0;
        }
    }

    Mask flag(String wanted) {
        keepTogether(1);
        Mask flag = new Mask(words.size() - 1, constant(wanted, "1 << " + used));
        positions.put(flag, flag.word() * Integer.SIZE + used++);
        return flag;
    }

    /** The number of a flag's bit, counted through all the fields. */
    int position(Mask flag) {
        return Objects.requireNonNull(positions.get(flag));
    }

    Range range(String wanted, int width) {
        keepTogether(width);
        used += width;
        return new Range(words.size() - 1, constant(wanted, String.valueOf(used - width)), width);
    }

    private String constant(String wanted, String value) {
        String name = names.fresh(Spelling.constantCase(wanted));
        constants.add(FieldSpec.builder(int.class, name, Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL)
                .initializer("$L", value)
                .build());
        return name;
    }

    List<String> words() {
        return words;
    }

    void load(Body body) {
        words.forEach(word -> body.statement("int $1L = this.$1L", word));
    }

    CodeBlock isSet(Mask mask) {
        return any(List.of(mask));
    }

    CodeBlock any(List<Mask> masks) {
        List<CodeBlock> tests = tests(masks, "!= 0");
        return tests.size() == 1 ? tests.get(0) : CodeBlock.of("($L)", CodeBlock.join(tests, " || "));
    }

    CodeBlock none(List<Mask> masks) {
        return CodeBlock.join(tests(masks, "== 0"), " && ");
    }

    /** Some of {@code wanted} are set, and none of {@code unwanted}. */
    CodeBlock only(List<Mask> wanted, List<Mask> unwanted) {
        if (unwanted.isEmpty()) {
            return any(wanted);
        }
        List<Mask> all = Stream.concat(wanted.stream(), unwanted.stream()).toList();
        if (wanted.size() == 1 && byWord(all).size() == 1) {
            return tests(all, "== " + wanted.get(0).code()).get(0);
        }
        return CodeBlock.of("$L && $L", none(unwanted), any(wanted));
    }

    CodeBlock read(Range range) {
        return CodeBlock.of("$L >>> $L", words.get(range.word()), range.shift());
    }

    /** Tests the field and not its local, which is stale once the slow path has written. */
    CodeBlock isStillClear(Mask mask) {
        return CodeBlock.of("(this.$L & $L) == 0", words.get(mask.word()), mask.code());
    }

    /** Whether the slow path has written anything new since it loaded the state. */
    CodeBlock hasChanged() {
        return words.stream().map(word -> CodeBlock.of("this.$1L != $1L", word)).collect(CodeBlock.joining(" || "));
    }

    /** Adds to a range, under the lock. */
    void add(Body body, Range range, CodeBlock bits) {
        body.statement("this.$L |= $L << $L", words.get(range.word()), bits, range.shift());
    }

    /** Changes bits, under the lock. */
    void write(Body body, List<Mask> clear, List<Mask> set) {
        Map<Integer, String> cleared = byWord(clear);
        Map<Integer, String> added = byWord(set);
        for (int word = 0; word < words.size(); word++) {
            if (cleared.containsKey(word)) {
                body.statement(
                        "this.$1L = this.$1L & ~$2L | $3L",
                        words.get(word),
                        cleared.get(word),
                        added.getOrDefault(word, "0"));
            } else if (added.containsKey(word)) {
                body.statement("this.$L |= $L", words.get(word), added.get(word));
            }
        }
    }

    /** Changes bits of one field from outside the lock. */
    void change(Body body, @Nullable Mask clear, Mask set) {
        String changer = changers.computeIfAbsent(
                set.word(), word -> names.fresh("change" + Spelling.capitalize(words.get(word))));
        body.statement("$L($L, $L)", changer, clear == null ? "0" : clear.code(), set.code());
    }

    void declareFields(TypeSpec.Builder type) {
        type.addFields(constants);
        words.forEach(word -> type.addField(FieldSpec.builder(int.class, word, Modifier.PRIVATE)
                .addAnnotation(Api.COMPILATION_FINAL)
                .build()));
    }

    /** The methods that {@link #change} has called so far. */
    void declareChangers(TypeSpec.Builder type) {
        changers.forEach((word, name) -> type.addMethod(MethodSpec.methodBuilder(name)
                .addModifiers(Modifier.PRIVATE)
                .addParameter(int.class, "clear")
                .addParameter(int.class, "set")
                .addStatement("$1T lock = $1T.acquire(this)", Api.SPECIALIZATION_LOCK)
                .addStatement("int before = this.$L", words.get(word))
                .addStatement("this.$L = before & ~clear | set", words.get(word))
                .addStatement("lock.release(this.$L != before)", words.get(word))
                .build()));
    }

    private List<CodeBlock> tests(List<Mask> masks, String comparison) {
        return byWord(masks).entrySet().stream()
                .map(entry -> CodeBlock.of("($L & $L) $L", words.get(entry.getKey()), entry.getValue(), comparison))
                .toList();
    }

    private static Map<Integer, String> byWord(List<Mask> masks) {
        Map<Integer, String> unions = new LinkedHashMap<>();
        masks.stream().distinct().forEach(mask -> unions.merge(mask.word(), mask.code(), (a, b) -> a + " | " + b));
        unions.replaceAll((word, union) -> union.contains(" ") ? "(" + union + ")" : union);
        return unions;
    }
}
