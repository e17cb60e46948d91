package dev.subsoil.examples;

import static com.tngtech.archunit.base.DescribedPredicate.alwaysTrue;
import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.core.domain.properties.HasName.Predicates.name;
import static com.tngtech.archunit.core.domain.properties.HasName.Predicates.nameMatching;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noFields;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaMember;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.lang.ArchRule;
import java.awt.Color;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The libraries keep the shape that lets them run anywhere and play the same game every time. */
class ArchitectureTest {
    private static final JavaClasses ALL = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("dev.subsoil");
    private static final JavaClasses LIBRARIES = ALL.that(not(resideInAPackage("dev.subsoil.examples..")));

    @SuppressWarnings("ImmutableEnumChecker") // A rule is immutable, though its type does not say so.
    enum Ban {
        WINDOWS(types("(java\\.awt|javax\\.(swing|sound|imageio))\\..*")),
        CLOCK_TYPES(types("java\\.time\\..*|java\\.util\\.(Date|Calendar|Timer)")),
        CLOCK(members("java\\.lang\\.System\\.(nanoTime|currentTimeMillis).*")),
        THREAD_TYPES(types("java\\.lang\\.Thread.*|java\\.util\\.concurrent\\..*")),
        PARALLEL_WORK(members("java\\..*\\.parallel.*")),
        CONSOLE(members("java\\.lang\\.System\\.(in|out|err|console|exit|getLogger).*|.*\\.printStackTrace\\(\\)")),
        OUTSIDE_RANDOM_TYPES(types("java\\.util\\.(Random|SplittableRandom|UUID)|java\\.security\\.SecureRandom")),
        OUTSIDE_RANDOM(members("java\\.lang\\.(Strict)?Math\\.random.*|java\\.util\\.Collections\\.shuffle.*")),
        STATIC_VARIABLES(fields().that().areStatic().should().beFinal()),
        SHARED_MUTABLE_CONSTANTS(noFields()
                .that()
                .areStatic()
                .and()
                .arePublic()
                .and()
                .doNotHaveModifier(JavaModifier.SYNTHETIC)
                .should()
                .haveRawType(describe("an array", JavaClass::isArray)));

        private final ArchRule rule;

        Ban(ArchRule rule) {
            this.rule = rule;
        }

        private static ArchRule types(String pattern) {
            return noClasses().should().dependOnClassesThat().haveNameMatching(pattern);
        }

        private static ArchRule members(String pattern) {
            return noClasses()
                    .should()
                    .accessTargetWhere(describe(
                            "it matches " + pattern,
                            access -> access.getTarget().getFullName().matches(pattern)));
        }
    }

    @ParameterizedTest
    @EnumSource
    void theLibrariesKeepEachBan(Ban ban) {
        // Saving names its drafts by the clock, waits between renames, and keeps its thread's interrupt.
        boolean sparesFiles = ban == Ban.CLOCK || ban == Ban.THREAD_TYPES;
        JavaClasses bound = sparesFiles ? LIBRARIES.that(not(resideInAPackage("..core.internal.files"))) : LIBRARIES;
        // Minesweeper draws a seed where the host has left it out.
        ban.rule.check(
                ban == Ban.OUTSIDE_RANDOM_TYPES
                        ? bound.that(not(name("dev.subsoil.mines.internal.rules.Seeds")))
                        : bound);
    }

    @ParameterizedTest
    @EnumSource
    void eachBanCatchesAnOffender(Ban ban) {
        JavaClasses offender = new ClassFileImporter().importClasses(Offender.class);
        assertThat(ban.rule.evaluate(offender).hasViolation()).isTrue();
    }

    @Test
    void noStaticCollectionCanBeChanged() throws IllegalAccessException {
        List<String> changeable = new ArrayList<>();
        for (JavaClass type : LIBRARIES) {
            for (Field field : type.reflect().getDeclaredFields()) {
                if (Modifier.isStatic(field.getModifiers()) && field.trySetAccessible()) {
                    Object value = field.get(null);
                    boolean collection = value instanceof Collection<?> || value instanceof Map<?, ?>;
                    if (collection
                            && !value.getClass().getName().matches(".*(Immutable|Unmodifiable|Empty|Opaque).*")) {
                        changeable.add(field.toString());
                    }
                }
            }
        }
        assertThat(changeable).isEmpty();
    }

    /** The exported values are the words that all packages speak in, so only the machinery behind them is in layers. */
    @Test
    void internalPackagesHaveNoCycles() {
        slices().matching("dev.(**)")
                .should()
                .beFreeOfCycles()
                // The world and its features describe their state to a visitor, which the rest of save implements.
                .ignoreDependency(alwaysTrue(), nameMatching(".*\\.save\\.(StateVisitor|Choices)"))
                .ignoreDependency(resideInAPackage("..internal.."), not(resideInAPackage("..internal..")))
                .check(ALL);
    }

    @Test
    void noFeatureKnowsAnother() {
        slices().matching("dev.subsoil.dig.internal.feature.(*)..")
                .should()
                .notDependOnEachOther()
                .check(LIBRARIES);
    }

    @Test
    void theExamplesUseOnlyExportedPackages() {
        String[] exported = Libraries.exportedPackages().toArray(String[]::new);
        noClasses()
                .that()
                .resideInAPackage("dev.subsoil.examples..")
                .should()
                .dependOnClassesThat(resideInAPackage("dev.subsoil..")
                        .and(not(resideInAPackage("dev.subsoil.examples..")))
                        .and(not(resideInAnyPackage(exported))))
                .check(ALL);
    }

    @Test
    void exportedMembersNameOnlyTypesThatAHostCanUse() {
        var exported = Libraries.exportedPackages();
        Predicate<JavaClass> usable = type ->
                exported.contains(type.getPackageName()) && type.getModifiers().contains(JavaModifier.PUBLIC);
        List<JavaMember> members = LIBRARIES.stream()
                .filter(usable)
                .flatMap(type -> type.getMembers().stream())
                .filter(member -> member.getModifiers().contains(JavaModifier.PUBLIC))
                .toList();

        assertThat(members)
                .isNotEmpty()
                .allSatisfy(member -> assertThat(member.getAllInvolvedRawTypes())
                        .as(member.getFullName())
                        .filteredOn(type -> type.getPackageName().startsWith("dev.subsoil"))
                        .allMatch(usable));
    }

    @SuppressWarnings("all")
    static final class Offender {
        public static final int[] TABLE = {1};
        static double last;

        void offend() {
            System.out.println(List.of(Color.RED, Instant.now(), Thread.currentThread()));
            last = System.nanoTime() + Math.random() + new Random().nextInt();
            last += List.of(1).parallelStream().count();
        }
    }
}
