package dev.praline.tools.debug;

import dev.praline.exception.CancelledException;
import dev.praline.internal.runtime.Safepoints;
import dev.praline.nodes.Node;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;

/** One halt of the program, during which its thread answers the client's questions. */
final class Stop {
    /** How often a stopped program looks whether it was cancelled. */
    private static final int POLL_MILLIS = 50;

    /** The {@link Activation#serial} of the call that stopped. */
    final long call;

    private final Inspector inspector;
    private final BlockingQueue<Question<?>> questions = new LinkedBlockingQueue<>();
    private volatile boolean ended;

    private record Question<T>(Function<Inspector, T> work, CompletableFuture<T> answer) {
        void answerWith(Inspector inspector) {
            try {
                answer.complete(work.apply(inspector));
            } catch (CancelledException e) {
                answer.completeExceptionally(Refusal.of(e));
                throw e;
            } catch (RuntimeException e) {
                answer.completeExceptionally(Refusal.of(e));
            }
        }
    }

    Stop(Inspector inspector, long call) {
        this.inspector = inspector;
        this.call = call;
    }

    synchronized <T> CompletableFuture<T> ask(Function<Inspector, T> work) {
        if (ended) {
            throw Refusal.of("The program is running");
        }
        CompletableFuture<T> answer = new CompletableFuture<>();
        questions.add(new Question<>(work, answer));
        return answer;
    }

    /** Lets the program go on, after the questions that were asked before. */
    synchronized void end() {
        ended = true;
        // Wakes the program's thread.
        questions.add(new Question<>(unused -> true, new CompletableFuture<>()));
    }

    /** Keeps the program's thread until the stop has ended. */
    void serve(Node location) {
        try {
            while (!ended || !questions.isEmpty()) {
                Safepoints.poll(location);
                Question<?> question = questions.poll(POLL_MILLIS, TimeUnit.MILLISECONDS);
                if (question != null) {
                    question.answerWith(inspector);
                }
            }
            Safepoints.poll(location);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } finally {
            end();
            questions.forEach(left -> left.answer.completeExceptionally(Refusal.of("The program has ended")));
        }
    }
}
