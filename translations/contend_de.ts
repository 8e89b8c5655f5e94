<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>Chart</name>
    <message>
        <source>Interval: %1</source>
        <translation>Intervall: %1</translation>
    </message>
    <message>
        <source>Series</source>
        <translation>Reihe</translation>
    </message>
    <message>
        <source>Interval</source>
        <translation>Intervall</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Anmerkung</translation>
    </message>
    <message>
        <source>%1, log scale</source>
        <translation>%1, logarithmisch</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Runde %1</translation>
    </message>
    <message>
        <source>median, with its interval</source>
        <translation>Median mit Intervall</translation>
    </message>
    <message>
        <source>cold</source>
        <translation>kalt</translation>
    </message>
    <message>
        <source>The dots are thinned evenly; the extremes stay.</source>
        <translation>Die Punkte sind gleichmäßig ausgedünnt; die Extremwerte bleiben.</translation>
    </message>
    <message>
        <source>A row is empty where no sample passed.</source>
        <translation>Eine Zeile ist leer, wo keine Messung bestanden hat.</translation>
    </message>
</context>
<context>
    <name>Contrast</name>
    <message>
        <source>worse ← → better</source>
        <translation>← schlechter besser →</translation>
    </message>
    <message>
        <source>Each run against the baseline</source>
        <translation>Jeder Lauf gegen die Referenz</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>Against the baseline</source>
        <translation>Gegen die Referenz</translation>
    </message>
</context>
<context>
    <name>Examples</name>
    <message>
        <source>zstd, gzip and xz on four files, with the round trip verified</source>
        <translation>zstd, gzip und xz auf vier Dateien, mit geprüftem Entpacken</translation>
    </message>
    <message>
        <source>ripgrep against grep on a pinned corpus, with agreeing counts</source>
        <translation>ripgrep gegen grep auf einem festgelegten Korpus, mit übereinstimmenden Trefferzahlen</translation>
    </message>
    <message>
        <source>The same workloads in C++ and Python, with agreeing checksums</source>
        <translation>Dieselben Aufgaben in C++ und Python, mit übereinstimmenden Prüfsummen</translation>
    </message>
</context>
<context>
    <name>Fields</name>
    <message>
        <source>This is your program. Exactly one contender is.</source>
        <translation>Dies ist Ihr Programm. Das gilt für genau einen Teilnehmer.</translation>
    </message>
    <message>
        <source>An ordinary program with its arguments. No shell; looked up on PATH; runs in the manifest&apos;s folder.</source>
        <translation>Ein gewöhnliches Programm mit seinen Argumenten. Ohne Shell; wird im PATH gesucht; läuft im Ordner des Manifests.</translation>
    </message>
    <message>
        <source>A script for /bin/sh. The values of placeholders reach it as data.</source>
        <translation>Ein Skript für /bin/sh. Die Werte der Platzhalter erreichen es als Daten.</translation>
    </message>
    <message>
        <source>The path of a program that reads a task on stdin and prints a result.</source>
        <translation>Der Pfad eines Programms, das eine Aufgabe von stdin liest und ein Ergebnis ausgibt.</translation>
    </message>
    <message>
        <source>The arguments of the program.</source>
        <translation>Die Argumente des Programms.</translation>
    </message>
    <message>
        <source>Environment variables to pass on. Their values are never stored.</source>
        <translation>Umgebungsvariablen, die weitergegeben werden. Ihre Werte werden nie gespeichert.</translation>
    </message>
    <message>
        <source>Environment variables with literal values.</source>
        <translation>Umgebungsvariablen mit festen Werten.</translation>
    </message>
    <message>
        <source>The working directory.</source>
        <translation>Das Arbeitsverzeichnis.</translation>
    </message>
    <message>
        <source>A file that the command reads as its standard input.</source>
        <translation>Eine Datei, die der Befehl als Standardeingabe liest.</translation>
    </message>
    <message>
        <source>The exit codes that count as an answer.</source>
        <translation>Die Exit-Codes, die als Antwort gelten.</translation>
    </message>
    <message>
        <source>Read stdout as JSON into /json, or as key: value lines into /fields.</source>
        <translation>Liest stdout als JSON nach /json oder als Zeilen „Schlüssel: Wert“ nach /fields.</translation>
    </message>
    <message>
        <source>Fields taken from stdout: each is the first group of a regular expression.</source>
        <translation>Felder aus stdout: Jedes ist die erste Gruppe eines regulären Ausdrucks.</translation>
    </message>
    <message>
        <source>Runs once before any case. Timed apart from the samples.</source>
        <translation>Läuft einmal vor allen Fällen. Die Zeit wird getrennt von den Messungen erfasst.</translation>
    </message>
    <message>
        <source>Runs once per state folder, after the build. Timed apart from the samples.</source>
        <translation>Läuft einmal je Zustandsordner, nach dem Build. Die Zeit wird getrennt von den Messungen erfasst.</translation>
    </message>
    <message>
        <source>Runs before each sample, untimed.</source>
        <translation>Läuft vor jeder Messung, ohne Zeitnahme.</translation>
    </message>
    <message>
        <source>Runs after each sample, untimed. If it exits with an error, the answer is wrong.</source>
        <translation>Läuft nach jeder Messung, ohne Zeitnahme. Endet es mit einem Fehler, ist die Antwort falsch.</translation>
    </message>
    <message>
        <source>Runs last after each sample, untimed.</source>
        <translation>Läuft zuletzt nach jeder Messung, ohne Zeitnahme.</translation>
    </message>
    <message>
        <source>Paths whose size is recorded after build and setup.</source>
        <translation>Pfade, deren Größe nach build und setup festgehalten wird.</translation>
    </message>
    <message>
        <source>A command whose first line is recorded as the version.</source>
        <translation>Ein Befehl, dessen erste Zeile als Version festgehalten wird.</translation>
    </message>
    <message>
        <source>One contender per combination of these values, each read as ${matrix.&lt;key&gt;}.</source>
        <translation>Ein Teilnehmer je Kombination dieser Werte, jeweils lesbar als ${matrix.&lt;key&gt;}.</translation>
    </message>
    <message>
        <source>A git repository: a URL or a path. The first run pins its commit in contend.lock.</source>
        <translation>Ein Git-Repository: eine URL oder ein Pfad. Der erste Lauf hält den Commit in contend.lock fest.</translation>
    </message>
    <message>
        <source>Its licence, which is recorded with each run.</source>
        <translation>Seine Lizenz, die mit jedem Lauf festgehalten wird.</translation>
    </message>
    <message>
        <source>Whether results on it may be exported.</source>
        <translation>Ob Ergebnisse darauf exportiert werden dürfen.</translation>
    </message>
    <message>
        <source>The name of the app: letters, digits, dots, dashes and underscores.</source>
        <translation>Der Name der App: Buchstaben, Ziffern, Punkte, Binde- und Unterstriche.</translation>
    </message>
    <message>
        <source>Each suite&apos;s id with the path of its file.</source>
        <translation>Die ID jeder Suite mit dem Pfad ihrer Datei.</translation>
    </message>
    <message>
        <source>Your program and its rivals, by id.</source>
        <translation>Ihr Programm und seine Rivalen, nach ID.</translation>
    </message>
    <message>
        <source>Commands whose first line becomes a part of the fingerprint.</source>
        <translation>Befehle, deren erste Zeile Teil des Fingerabdrucks wird.</translation>
    </message>
    <message>
        <source>Git repositories to work on, each read as ${corpus.&lt;id&gt;}.</source>
        <translation>Git-Repositorys als Arbeitsmaterial, jeweils lesbar als ${corpus.&lt;id&gt;}.</translation>
    </message>
    <message>
        <source>The suites and the contenders.</source>
        <translation>Die Suiten und die Teilnehmer.</translation>
    </message>
    <message>
        <source>A script for /bin/sh.</source>
        <translation>Ein Skript für /bin/sh.</translation>
    </message>
    <message>
        <source>A JSON Pointer into the answer, such as /sum. Empty means the whole answer.</source>
        <translation>Ein JSON Pointer in die Antwort, etwa /sum. Leer bedeutet die ganze Antwort.</translation>
    </message>
    <message>
        <source>The value must equal this. Key order is ignored, and 100 equals 100.0.</source>
        <translation>Der Wert muss diesem gleichen. Die Reihenfolge der Schlüssel zählt nicht, und 100 gleicht 100.0.</translation>
    </message>
    <message>
        <source>Whether there must be a value at the pointer.</source>
        <translation>Ob am Pointer ein Wert stehen muss.</translation>
    </message>
    <message>
        <source>A string must contain this text, or an array must have this element.</source>
        <translation>Ein String muss diesen Text enthalten oder ein Array dieses Element.</translation>
    </message>
    <message>
        <source>A string must match this regular expression somewhere.</source>
        <translation>Ein String muss an irgendeiner Stelle auf diesen regulären Ausdruck passen.</translation>
    </message>
    <message>
        <source>A number must not be below this.</source>
        <translation>Eine Zahl darf nicht darunter liegen.</translation>
    </message>
    <message>
        <source>A number must not be above this.</source>
        <translation>Eine Zahl darf nicht darüber liegen.</translation>
    </message>
    <message>
        <source>The expected number.</source>
        <translation>Die erwartete Zahl.</translation>
    </message>
    <message>
        <source>The largest distance from it that passes.</source>
        <translation>Der größte Abstand davon, der noch besteht.</translation>
    </message>
    <message>
        <source>A number must be within a tolerance of a value.</source>
        <translation>Eine Zahl muss innerhalb einer Toleranz um einen Wert liegen.</translation>
    </message>
    <message>
        <source>The value must be the one that most contenders give, and at least two.</source>
        <translation>Der Wert muss der sein, den die Mehrheit der Teilnehmer liefert, und mindestens zwei.</translation>
    </message>
    <message>
        <source>The contenders that this check applies to; by default all.</source>
        <translation>Die Teilnehmer, für die diese Prüfung gilt; standardmäßig alle.</translation>
    </message>
    <message>
        <source>The name of the case, unique in the suite.</source>
        <translation>Der Name des Falls, eindeutig in der Suite.</translation>
    </message>
    <message>
        <source>What the contender is asked to do, in words.</source>
        <translation>Was der Teilnehmer tun soll, in Worten.</translation>
    </message>
    <message>
        <source>Any JSON. A command reads its keys as ${input.&lt;key&gt;}.</source>
        <translation>Beliebiges JSON. Ein Befehl liest die Schlüssel als ${input.&lt;key&gt;}.</translation>
    </message>
    <message>
        <source>The checks that an answer must pass.</source>
        <translation>Die Prüfungen, die eine Antwort bestehen muss.</translation>
    </message>
    <message>
        <source>The time limit of one sample of this case.</source>
        <translation>Das Zeitlimit für eine Messung dieses Falls.</translation>
    </message>
    <message>
        <source>Names and values for filters, grouping and gates.</source>
        <translation>Namen und Werte für Filter, Gruppen und Gates.</translation>
    </message>
    <message>
        <source>Input files, whose content is hashed into the fingerprint.</source>
        <translation>Eingabedateien, deren Inhalt als Hash in den Fingerabdruck eingeht.</translation>
    </message>
    <message>
        <source>One case per combination of these values, each read as ${matrix.&lt;key&gt;}.</source>
        <translation>Ein Fall je Kombination dieser Werte, jeweils lesbar als ${matrix.&lt;key&gt;}.</translation>
    </message>
    <message>
        <source>One case per matching file, read as ${input.file}. ** crosses folders.</source>
        <translation>Ein Fall je passender Datei, lesbar als ${input.file}. ** reicht über Ordner hinweg.</translation>
    </message>
    <message>
        <source>Per contender, a command that replaces its own for this case.</source>
        <translation>Je Teilnehmer ein Befehl, der in diesem Fall seinen eigenen ersetzt.</translation>
    </message>
    <message>
        <source>Why the case is not run: one reason for all, or one per contender.</source>
        <translation>Warum der Fall nicht läuft: ein Grund für alle oder einer je Teilnehmer.</translation>
    </message>
    <message>
        <source>Where the number stands in the answer.</source>
        <translation>Wo die Zahl in der Antwort steht.</translation>
    </message>
    <message>
        <source>Its unit. ns, us, ms, s and bytes are scaled when shown.</source>
        <translation>Ihre Einheit. ns, us, ms, s und bytes werden für die Anzeige skaliert.</translation>
    </message>
    <message>
        <source>Which direction wins.</source>
        <translation>Welche Richtung gewinnt.</translation>
    </message>
    <message>
        <source>The number has no noise, so any difference counts.</source>
        <translation>Die Zahl rauscht nicht, daher zählt jeder Unterschied.</translation>
    </message>
    <message>
        <source>The cases to run.</source>
        <translation>Die Fälle, die laufen sollen.</translation>
    </message>
    <message>
        <source>Only cases with these labels.</source>
        <translation>Nur Fälle mit diesen Labels.</translation>
    </message>
    <message>
        <source>The contenders to run.</source>
        <translation>Die Teilnehmer, die laufen sollen.</translation>
    </message>
    <message>
        <source>Replaces the suite&apos;s repetitions.</source>
        <translation>Ersetzt die Wiederholungen der Suite.</translation>
    </message>
    <message>
        <source>Replaces the suite&apos;s warm-up rounds.</source>
        <translation>Ersetzt die Aufwärmrunden der Suite.</translation>
    </message>
    <message>
        <source>The lowest share of samples that must pass in each case.</source>
        <translation>Der kleinste Anteil der Messungen, der in jedem Fall bestehen muss.</translation>
    </message>
    <message>
        <source>How many times better than the rival each case must be.</source>
        <translation>Wievielmal besser als der Rivale jeder Fall sein muss.</translation>
    </message>
    <message>
        <source>How many times better than the rival the geometric mean must be.</source>
        <translation>Wievielmal besser als der Rivale das geometrische Mittel sein muss.</translation>
    </message>
    <message>
        <source>The rival of a speed-up.</source>
        <translation>Der Rivale, an dem die Beschleunigung gemessen wird.</translation>
    </message>
    <message>
        <source>A label: one geometric mean is taken for each of its values.</source>
        <translation>Ein Label: Für jeden seiner Werte wird ein geometrisches Mittel gebildet.</translation>
    </message>
    <message>
        <source>The metric of a budget or a speed-up.</source>
        <translation>Die Metrik eines Budgets oder einer Beschleunigung.</translation>
    </message>
    <message>
        <source>No sample may be above this.</source>
        <translation>Keine Messung darf darüber liegen.</translation>
    </message>
    <message>
        <source>No sample may be below this.</source>
        <translation>Keine Messung darf darunter liegen.</translation>
    </message>
    <message>
        <source>How much worse than the baseline or revision a case may be; 0.1 is 10%.</source>
        <translation>Wie viel schlechter als die Referenz oder Revision ein Fall sein darf; 0.1 sind 10 %.</translation>
    </message>
    <message>
        <source>The metrics that a regression gate watches.</source>
        <translation>Die Metriken, die ein Regressions-Gate überwacht.</translation>
    </message>
    <message>
        <source>The contenders that are judged; by default ours.</source>
        <translation>Die Teilnehmer, die beurteilt werden; standardmäßig der eigene.</translation>
    </message>
    <message>
        <source>Always ai.wisent.probierz.benchmark.suite.v1.</source>
        <translation>Immer ai.wisent.probierz.benchmark.suite.v1.</translation>
    </message>
    <message>
        <source>The name under which the manifest declares this suite.</source>
        <translation>Der Name, unter dem das Manifest diese Suite aufführt.</translation>
    </message>
    <message>
        <source>Raise it when the cases change. Runs are compared only within one version.</source>
        <translation>Erhöhen Sie sie, wenn sich die Fälle ändern. Läufe werden nur innerhalb einer Version verglichen.</translation>
    </message>
    <message>
        <source>Rounds per case, or &quot;auto&quot; to go on until the verdict is clear.</source>
        <translation>Runden je Fall, oder &quot;auto&quot;, um weiterzumachen, bis das Urteil feststeht.</translation>
    </message>
    <message>
        <source>Placeholders in a case&apos;s input, each with the environment variable that fills it.</source>
        <translation>Platzhalter in der Eingabe eines Falls, jeweils mit der Umgebungsvariablen, die ihn füllt.</translation>
    </message>
    <message>
        <source>The tasks that every contender is given.</source>
        <translation>Die Aufgaben, die jeder Teilnehmer erhält.</translation>
    </message>
    <message>
        <source>Uncounted rounds before each case. The first gives the cold figure.</source>
        <translation>Nicht gewertete Runden vor jedem Fall. Die erste liefert den Kaltwert.</translation>
    </message>
    <message>
        <source>The time limit of one sample; by default there is none.</source>
        <translation>Das Zeitlimit für eine Messung; standardmäßig gibt es keines.</translation>
    </message>
    <message>
        <source>The contenders that this suite is for; by default all.</source>
        <translation>Die Teilnehmer, für die diese Suite gedacht ist; standardmäßig alle.</translation>
    </message>
    <message>
        <source>Checks that are added to every case.</source>
        <translation>Prüfungen, die zu jedem Fall hinzukommen.</translation>
    </message>
    <message>
        <source>Numbers that are read from each answer, by name.</source>
        <translation>Zahlen, die aus jeder Antwort gelesen werden, nach Namen.</translation>
    </message>
    <message>
        <source>The metric that decides between contenders that are equally correct.</source>
        <translation>Die Metrik, die zwischen gleich korrekten Teilnehmern entscheidet.</translation>
    </message>
    <message>
        <source>The smallest gap that counts; 0.02 is 2%.</source>
        <translation>Der kleinste Abstand, der zählt; 0.02 sind 2 %.</translation>
    </message>
    <message>
        <source>Which samples keep their streams and output file.</source>
        <translation>Welche Messungen ihre Ausgabeströme und ihre Ausgabedatei behalten.</translation>
    </message>
    <message>
        <source>Named selections, for --preset.</source>
        <translation>Benannte Auswahlen, für --preset.</translation>
    </message>
    <message>
        <source>Conditions that decide the exit code of a run.</source>
        <translation>Bedingungen, die über den Exit-Code eines Laufs entscheiden.</translation>
    </message>
</context>
<context>
    <name>Gates</name>
    <message>
        <source>%1 has no sample.</source>
        <translation>%1 hat keine Messung.</translation>
    </message>
    <message>
        <source>Samples have no value for %1.</source>
        <translation>Den Messungen fehlt ein Wert für %1.</translation>
    </message>
    <message>
        <source>%1 passed only %2 of %3 rounds.</source>
        <translation>%1 hat nur %2 von %3 Runden bestanden.</translation>
    </message>
    <message>
        <source>Some values are zero or negative, so their difference decides.</source>
        <translation>Einige Werte sind null oder negativ, daher entscheidet ihre Differenz.</translation>
    </message>
    <message>
        <source>Its input files differ from the baseline&apos;s.</source>
        <translation>Seine Eingabedateien weichen von denen der Referenz ab.</translation>
    </message>
    <message>
        <source>The baseline has no figure for it.</source>
        <translation>Die Referenz hat dafür keinen Wert.</translation>
    </message>
    <message>
        <source>The baseline&apos;s own interval is too wide; capture one with more rounds.</source>
        <translation>Das Intervall der Referenz selbst ist zu breit; erfassen Sie eine mit mehr Runden.</translation>
    </message>
    <message>
        <source>%1 timed out, so this is only a bound.</source>
        <translation>%1 hat das Zeitlimit überschritten, daher ist dies nur eine Schranke.</translation>
    </message>
    <message>
        <source>passes at least %1% of the rounds of every case</source>
        <translation>besteht in jedem Fall mindestens %1 % der Runden</translation>
    </message>
    <message>
        <source>at least %1× better than %2 in every case (%3)</source>
        <translation>in jedem Fall mindestens %1× besser als %2 (%3)</translation>
    </message>
    <message>
        <source>at least %1× better than %2 overall (%3)</source>
        <translation>insgesamt mindestens %1× besser als %2 (%3)</translation>
    </message>
    <message>
        <source>at least %1× better than %2 for each %3 (%4)</source>
        <translation>je %3 mindestens %1× besser als %2 (%4)</translation>
    </message>
    <message>
        <source>baseline %1</source>
        <translation>Referenz %1</translation>
    </message>
    <message>
        <source>a baseline</source>
        <translation>eine Referenz</translation>
    </message>
    <message>
        <source>at most %1% worse than %2 (%3)</source>
        <translation>höchstens %1 % schlechter als %2 (%3)</translation>
    </message>
    <message>
        <source>There is nothing to compare with; run with --baseline or --against.</source>
        <translation>Es gibt nichts zum Vergleichen; starten Sie mit --baseline oder --against.</translation>
    </message>
    <message>
        <source>Baseline %1 is a candidate that nobody has approved.</source>
        <translation>Referenz %1 ist ein Kandidat, den niemand freigegeben hat.</translation>
    </message>
    <message>
        <source>Nothing was compared, since these differ from baseline %1: %2.</source>
        <translation>Es wurde nichts verglichen, da Folgendes von Referenz %1 abweicht: %2.</translation>
    </message>
    <message>
        <source>The run is partial.</source>
        <translation>Der Lauf ist unvollständig.</translation>
    </message>
    <message>
        <source>The run is not finished.</source>
        <translation>Der Lauf ist nicht beendet.</translation>
    </message>
    <message>
        <source>No case of the run falls under this gate.</source>
        <translation>Kein Fall des Laufs fällt unter dieses Gate.</translation>
    </message>
    <message>
        <source>Cases with a ratio: %1 of %2.</source>
        <translation>Fälle mit einem Verhältnis: %1 von %2.</translation>
    </message>
    <message>
        <source>The baseline has this case, and the run does not.</source>
        <translation>Die Referenz hat diesen Fall, der Lauf nicht.</translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>Suite</source>
        <translation>Suite</translation>
    </message>
    <message>
        <source>Suite version</source>
        <translation>Version der Suite</translation>
    </message>
    <message>
        <source>Suite hash</source>
        <translation>Hash der Suite</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>Voreinstellung</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>Rechner</translation>
    </message>
    <message>
        <source>%1: revision</source>
        <translation>%1: Revision</translation>
    </message>
    <message>
        <source>%1: program</source>
        <translation>%1: Programm</translation>
    </message>
    <message>
        <source>%1: arguments</source>
        <translation>%1: Argumente</translation>
    </message>
    <message>
        <source>Suite %1</source>
        <translation>Suite %1</translation>
    </message>
    <message>
        <source>%1 against baseline %2</source>
        <translation>%1 gegen Referenz %2</translation>
    </message>
    <message>
        <source>The run is not finished, so its figures are provisional.</source>
        <translation>Der Lauf ist nicht beendet, seine Zahlen sind daher vorläufig.</translation>
    </message>
    <message>
        <source>The run is partial: cases or samples were left out.</source>
        <translation>Der Lauf ist unvollständig: Fälle oder Messungen wurden ausgelassen.</translation>
    </message>
    <message>
        <source>Imported from %1: the samples are not paired, and their answers were never checked.</source>
        <translation>Importiert aus %1: Die Messungen sind nicht gepaart, und ihre Antworten wurden nie geprüft.</translation>
    </message>
    <message>
        <source>Recorded by probierz in whole milliseconds: times 1 ms apart count as equal.</source>
        <translation>Von probierz in ganzen Millisekunden erfasst: Zeiten mit 1 ms Abstand gelten als gleich.</translation>
    </message>
    <message>
        <source>%1 cases ran at once, so their timings share caches and memory.</source>
        <translation>%1 Fälle liefen gleichzeitig und teilten sich daher Caches und Speicher.</translation>
    </message>
    <message>
        <source>Run with uncommitted changes: %1.</source>
        <translation>Lauf mit nicht committeten Änderungen: %1.</translation>
    </message>
    <message>
        <source>Noise: %1</source>
        <translation>Rauschen: %1</translation>
    </message>
    <message>
        <source>With fewer than 8 rounds, the intervals (≈) are a rule of thumb.</source>
        <translation>Bei weniger als 8 Runden sind die Intervalle (≈) eine Faustregel.</translation>
    </message>
    <message>
        <source>With fewer than 8 rounds, the intervals (≈) of %1 of %2 cases are a rule of thumb.</source>
        <translation>Bei weniger als 8 Runden sind die Intervalle (≈) bei %1 von %2 Fällen eine Faustregel.</translation>
    </message>
    <message>
        <source>Flaky, passing a case in some rounds only: %1.</source>
        <translation>Unzuverlässig, besteht einen Fall nur in manchen Runden: %1.</translation>
    </message>
    <message>
        <source>Times drifted during the run: %1 became %2 on %3. A warm-up or a quieter machine may help.</source>
        <translation>Die Zeiten drifteten während des Laufs: %1 wurde bei %3 %2. Aufwärmrunden oder ein ruhigerer Rechner können helfen.</translation>
    </message>
    <message>
        <source>Drift of the machine between two runs is not in these intervals. --against avoids it by running both revisions in the same rounds.</source>
        <translation>Die Drift des Rechners zwischen zwei Läufen steckt nicht in diesen Intervallen. --against vermeidet sie, indem beide Revisionen in denselben Runden laufen.</translation>
    </message>
    <message>
        <source>Baseline: %1</source>
        <translation>Referenz: %1</translation>
    </message>
    <message>
        <source>Candidate: %1</source>
        <translation>Kandidat: %1</translation>
    </message>
    <message>
        <source>Cases whose input files differ are not compared.</source>
        <translation>Fälle mit abweichenden Eingabedateien werden nicht verglichen.</translation>
    </message>
    <message>
        <source>Only in the baseline: %1.</source>
        <translation>Nur in der Referenz: %1.</translation>
    </message>
    <message>
        <source>Only in the candidate: %1.</source>
        <translation>Nur im Kandidaten: %1.</translation>
    </message>
    <message>
        <source>wrong</source>
        <translation>falsch</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>gescheitert</translation>
    </message>
    <message>
        <source>timed out</source>
        <translation>Zeitlimit</translation>
    </message>
    <message>
        <source>broken</source>
        <translation>defekt</translation>
    </message>
    <message>
        <source>level</source>
        <translation>gleichauf</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>Candidate is</source>
        <translation>Kandidat ist</translation>
    </message>
    <message>
        <source>Interval</source>
        <translation>Intervall</translation>
    </message>
    <message>
        <source>What differs between the runs</source>
        <translation>Was die Läufe unterscheidet</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>Referenz</translation>
    </message>
    <message>
        <source>Candidate</source>
        <translation>Kandidat</translation>
    </message>
    <message>
        <source>Changes in correctness</source>
        <translation>Änderungen der Korrektheit</translation>
    </message>
    <message>
        <source>Case</source>
        <translation>Fall</translation>
    </message>
    <message>
        <source>Contender</source>
        <translation>Teilnehmer</translation>
    </message>
    <message>
        <source>Cases: %1</source>
        <translation>Fälle: %1</translation>
    </message>
    <message>
        <source>Geometric means</source>
        <translation>Geometrische Mittel</translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>Fälle</translation>
    </message>
    <message>
        <source>History: %1, geometric mean of the cases</source>
        <translation>Verlauf: %1, geometrisches Mittel der Fälle</translation>
    </message>
    <message>
        <source>History: %1, case %2</source>
        <translation>Verlauf: %1, Fall %2</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>not comparable with the run before: %1</source>
        <translation>nicht mit dem vorigen Lauf vergleichbar: %1</translation>
    </message>
    <message>
        <source>from here on %1 is %2</source>
        <translation>ab hier ist %1 %2</translation>
    </message>
    <message>
        <source>Revision</source>
        <translation>Revision</translation>
    </message>
    <message>
        <source>Gates</source>
        <translation>Gates</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Gate</source>
        <translation>Gate</translation>
    </message>
    <message>
        <source>Checks passed</source>
        <translation>Bestandene Prüfungen</translation>
    </message>
    <message>
        <source>Left out, as unsupported or without the label: %1.</source>
        <translation>Ausgelassen, weil nicht unterstützt oder ohne das Label: %1.</translation>
    </message>
    <message>
        <source>About %1 rounds would decide it.</source>
        <translation>Etwa %1 Runden würden es entscheiden.</translation>
    </message>
    <message>
        <source>whole run</source>
        <translation>ganzer Lauf</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>Prüfungen</translation>
    </message>
    <message>
        <source>Checks that did not pass</source>
        <translation>Nicht bestandene Prüfungen</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Prüfung</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>Grenze</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nichts</translation>
    </message>
    <message>
        <source>expected %1, found %2</source>
        <translation>erwartet %1, gefunden %2</translation>
    </message>
    <message>
        <source>automatic, up to %1</source>
        <translation>automatisch, bis zu %1</translation>
    </message>
    <message>
        <source>; warm-up: %1</source>
        <translation>; Aufwärmen: %1</translation>
    </message>
    <message>
        <source>; shuffled with seed %1</source>
        <translation>; gemischt mit Startwert %1</translation>
    </message>
    <message>
        <source>Failures</source>
        <translation>Fehlschläge</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Messungen</translation>
    </message>
    <message>
        <source>First in case</source>
        <translation>Zuerst in Fall</translation>
    </message>
    <message>
        <source>Set-up costs</source>
        <translation>Einrichtungskosten</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Artifacts</source>
        <translation>Artefakte</translation>
    </message>
    <message>
        <source>Unsupported</source>
        <translation>Nicht unterstützt</translation>
    </message>
    <message>
        <source>Provenance</source>
        <translation>Herkunft</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Gestartet</translation>
    </message>
    <message>
        <source>Recorded by</source>
        <translation>Erfasst von</translation>
    </message>
    <message>
        <source>Regraded from</source>
        <translation>Neu bewertet aus</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Runden</translation>
    </message>
    <message>
        <source>Executor</source>
        <translation>Ausführung</translation>
    </message>
    <message>
        <source>%1, %2 cores, %3 of memory, load %4</source>
        <translation>%1, Kerne: %2, %3 Speicher, Last %4</translation>
    </message>
    <message>
        <source>System</source>
        <translation>System</translation>
    </message>
    <message>
        <source>Medians of the samples that passed. Ratios pair the samples of each round; intervals are 95%.</source>
        <translation>Mediane der bestandenen Messungen. Verhältnisse paaren die Messungen jeder Runde; die Intervalle gelten für 95 %.</translation>
    </message>
    <message>
        <source>No case was passed by all, so each figure covers other cases: compare the ratios only.</source>
        <translation>Kein Fall wurde von allen bestanden, daher umfasst jeder Wert andere Fälle: Vergleichen Sie nur die Verhältnisse.</translation>
    </message>
    <message>
        <source>Ours is</source>
        <translation>Eigener ist</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Rangliste</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>Bestanden</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Siege</translation>
    </message>
    <message>
        <source>Cold</source>
        <translation>Kalt</translation>
    </message>
    <message>
        <source>%1 (ours)</source>
        <translation>%1 (eigener)</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Urteil</translation>
    </message>
    <message>
        <source>n/a</source>
        <translation>k. A.</translation>
    </message>
    <message>
        <source>Geometric means by label</source>
        <translation>Geometrische Mittel nach Label</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Label</translation>
    </message>
    <message>
        <source>Against %1</source>
        <translation>Gegen %1</translation>
    </message>
    <message>
        <source>All metrics</source>
        <translation>Alle Metriken</translation>
    </message>
    <message>
        <source>Cold and warm</source>
        <translation>Kalt und warm</translation>
    </message>
    <message>
        <source>Warm</source>
        <translation>Warm</translation>
    </message>
    <message>
        <source>Cold is the first warm-up round; warm is the median of the counted rounds.</source>
        <translation>Kalt ist die erste Aufwärmrunde; warm ist der Median der gewerteten Runden.</translation>
    </message>
    <message>
        <source>Only %1 of %2 rows are shown.</source>
        <translation>Nur %1 von %2 Zeilen werden gezeigt.</translation>
    </message>
    <message>
        <source>%1 wins: %2.</source>
        <translation>%1 gewinnt: %2.</translation>
    </message>
    <message>
        <source>%1 loses: %2.</source>
        <translation>%1 verliert: %2.</translation>
    </message>
    <message>
        <source>%1 is %2.</source>
        <translation>%1 ist %2.</translation>
    </message>
    <message>
        <source>Too close to call: %1.</source>
        <translation>Zu knapp für ein Urteil: %1.</translation>
    </message>
    <message>
        <source>overall</source>
        <translation>insgesamt</translation>
    </message>
    <message>
        <source>is level with %1 %2</source>
        <translation>liegt %2 gleichauf mit %1</translation>
    </message>
    <message>
        <source>is too close to %1 to call %2</source>
        <translation>liegt %2 für ein Urteil zu nah an %1</translation>
    </message>
    <message>
        <source>is %1 than %2 %3</source>
        <translation>ist %3 %1 als %2</translation>
    </message>
    <message>
        <source>There is no sample to judge.</source>
        <translation>Es gibt keine Messung zu beurteilen.</translation>
    </message>
    <message>
        <source>%1 did not run, so there is no verdict on it.</source>
        <translation>%1 ist nicht gelaufen, daher gibt es dazu kein Urteil.</translation>
    </message>
    <message>
        <source>Nobody passed, so there is no winner.</source>
        <translation>Niemand hat bestanden, daher gibt es keinen Sieger.</translation>
    </message>
    <message>
        <source>%1 met no rival, and passed %2 of %3 samples.</source>
        <translation>%1 hatte keinen Rivalen und hat %2 von %3 Messungen bestanden.</translation>
    </message>
    <message>
        <source>%1 wins %2 of %3 cases</source>
        <translation>%1 gewinnt %2 von %3 Fällen</translation>
    </message>
    <message>
        <source>%1 lost</source>
        <translation>%1 verloren</translation>
    </message>
    <message>
        <source>%1 tied</source>
        <translation>%1 unentschieden</translation>
    </message>
    <message>
        <source>%1 undecided</source>
        <translation>%1 offen</translation>
    </message>
    <message>
        <source>%1 unsolved</source>
        <translation>%1 ungelöst</translation>
    </message>
    <message>
        <source>%1 unopposed</source>
        <translation>%1 ohne Gegner</translation>
    </message>
    <message>
        <source>%1 not run</source>
        <translation>%1 nicht gelaufen</translation>
    </message>
    <message>
        <source>%1 and %2.</source>
        <translation>%1 und %2.</translation>
    </message>
    <message>
        <source>The runs have no case and contender in common.</source>
        <translation>Die Läufe haben kein Paar aus Fall und Teilnehmer gemeinsam.</translation>
    </message>
    <message>
        <source>%1 level</source>
        <translation>%1 gleichauf</translation>
    </message>
    <message>
        <source>%1 not compared</source>
        <translation>%1 nicht verglichen</translation>
    </message>
    <message>
        <source>%1 worse, %2 better%3; %4 changed in correctness.</source>
        <translation>%1 schlechter, %2 besser%3; %4 mit geänderter Korrektheit.</translation>
    </message>
    <message>
        <source>This run has no gates.</source>
        <translation>Dieser Lauf hat keine Gates.</translation>
    </message>
    <message>
        <source>Gates: %1.</source>
        <translation>Gates: %1.</translation>
    </message>
    <message>
        <source>%1 failed</source>
        <translation>%1 gescheitert</translation>
    </message>
    <message>
        <source>%1 passed</source>
        <translation>%1 bestanden</translation>
    </message>
    <message>
        <source>Wall time</source>
        <translation>Laufzeit</translation>
    </message>
    <message>
        <source>User time</source>
        <translation>Benutzerzeit</translation>
    </message>
    <message>
        <source>System time</source>
        <translation>Systemzeit</translation>
    </message>
    <message>
        <source>Peak memory (largest process)</source>
        <translation>Speicherspitze (größter Prozess)</translation>
    </message>
    <message>
        <source>Output size</source>
        <translation>Ausgabegröße</translation>
    </message>
    <message>
        <source>Tokens (proxy)</source>
        <translation>Tokens (Näherung)</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>Tokens</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>%1 faster</source>
        <translation>%1 schneller</translation>
    </message>
    <message>
        <source>%1 slower</source>
        <translation>%1 langsamer</translation>
    </message>
    <message>
        <source>%1 smaller</source>
        <translation>%1 kleiner</translation>
    </message>
    <message>
        <source>%1 larger</source>
        <translation>%1 größer</translation>
    </message>
    <message>
        <source>%1 better</source>
        <translation>%1 besser</translation>
    </message>
    <message>
        <source>%1 worse</source>
        <translation>%1 schlechter</translation>
    </message>
    <message>
        <source>nobody passed</source>
        <translation>niemand hat bestanden</translation>
    </message>
    <message>
        <source>%1 did not run</source>
        <translation>%1 ist nicht gelaufen</translation>
    </message>
    <message>
        <source>no rival ran</source>
        <translation>kein Rivale ist gelaufen</translation>
    </message>
    <message>
        <source>better</source>
        <translation>besser</translation>
    </message>
    <message>
        <source>passes more often than %1</source>
        <translation>besteht öfter als %1</translation>
    </message>
    <message>
        <source>%1 than %2</source>
        <translation>%1 als %2</translation>
    </message>
    <message>
        <source>%1 passes more often</source>
        <translation>%1 besteht öfter</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation>%1 ist %2</translation>
    </message>
    <message>
        <source>level with %1</source>
        <translation>gleichauf mit %1</translation>
    </message>
    <message>
        <source>%1 leads; more rounds may settle it</source>
        <translation>%1 führt; mehr Runden könnten es klären</translation>
    </message>
    <message>
        <source>lost</source>
        <translation>verloren</translation>
    </message>
    <message>
        <source>unsolved</source>
        <translation>ungelöst</translation>
    </message>
    <message>
        <source>undecided</source>
        <translation>offen</translation>
    </message>
    <message>
        <source>tied</source>
        <translation>unentschieden</translation>
    </message>
    <message>
        <source>absent</source>
        <translation>nicht dabei</translation>
    </message>
    <message>
        <source>unopposed</source>
        <translation>ohne Gegner</translation>
    </message>
    <message>
        <source>won</source>
        <translation>gewonnen</translation>
    </message>
    <message>
        <source>passed</source>
        <translation>bestanden</translation>
    </message>
    <message>
        <source>worse</source>
        <translation>schlechter</translation>
    </message>
    <message>
        <source>not compared</source>
        <translation>nicht verglichen</translation>
    </message>
    <message>
        <source>newly failing</source>
        <translation>scheitert jetzt</translation>
    </message>
    <message>
        <source>passes less often</source>
        <translation>besteht seltener</translation>
    </message>
    <message>
        <source>passes more often</source>
        <translation>besteht öfter</translation>
    </message>
    <message>
        <source>fixed</source>
        <translation>behoben</translation>
    </message>
    <message>
        <source>same</source>
        <translation>gleich</translation>
    </message>
    <message>
        <source>Plain means over the cases, since medians are zero or negative. A ratio covers only cases with positive values.</source>
        <translation>Arithmetische Mittel über die Fälle, da Mediane null oder negativ sind. Ein Verhältnis umfasst nur Fälle mit positiven Werten.</translation>
    </message>
    <message>
        <source>Geometric means over the cases. Ratios pair the samples of each round; intervals are 95%.</source>
        <translation>Geometrische Mittel über die Fälle. Verhältnisse paaren die Messungen jeder Runde; die Intervalle gelten für 95 %.</translation>
    </message>
    <message>
        <source>Geometric means over the cases that all have a figure for: %1 of %2. A ratio covers all cases that both sides passed; intervals are 95%.</source>
        <translation>Geometrische Mittel über die Fälle, für die alle einen Wert haben: %1 von %2. Ein Verhältnis umfasst alle Fälle, die beide Seiten bestanden haben; die Intervalle gelten für 95 %.</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Spanne</translation>
    </message>
    <message>
        <source>Ours better by</source>
        <translation>Eigener besser um</translation>
    </message>
    <message>
        <source>The last column is the 95% interval against the rival that decides the verdict; below 1× ours is worse.</source>
        <translation>Die letzte Spalte ist das 95-%-Intervall gegen den Rivalen, der das Urteil bestimmt; unter 1× ist der eigene schlechter.</translation>
    </message>
    <message>
        <source>in the one comparable case</source>
        <translation>im einzigen vergleichbaren Fall</translation>
    </message>
    <message>
        <source>across the %1 comparable cases</source>
        <translation>über die %1 vergleichbaren Fälle</translation>
    </message>
    <message>
        <source>the same</source>
        <translation>gleich</translation>
    </message>
    <message>
        <source>the answers have no value for %1</source>
        <translation>die Antworten haben keinen Wert für %1</translation>
    </message>
    <message>
        <source>%1 gives no value for %2</source>
        <translation>%1 liefert keinen Wert für %2</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 und %2 weitere</translation>
    </message>
    <message>
        <source>Cases in each mean: %1.</source>
        <translation>Fälle in jedem Mittel: %1.</translation>
    </message>
</context>
<context>
    <name>ResultCharts</name>
    <message>
        <source>Contender</source>
        <translation>Teilnehmer</translation>
    </message>
    <message>
        <source>The first %1 of %2 contenders.</source>
        <translation>Die ersten %1 von %2 Teilnehmern.</translation>
    </message>
    <message>
        <source>Who is correct?</source>
        <translation>Wer antwortet richtig?</translation>
    </message>
    <message>
        <source>Share of samples</source>
        <translation>Anteil der Messungen</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 von %L2</translation>
    </message>
    <message>
        <source>Imported samples count as passed, but their answers were never checked.</source>
        <translation>Importierte Messungen gelten als bestanden, aber ihre Antworten wurden nie geprüft.</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Median</translation>
    </message>
    <message>
        <source>%1, cold %2</source>
        <translation>%1, kalt %2</translation>
    </message>
    <message>
        <source>Cases: %L1</source>
        <translation>Fälle: %L1</translation>
    </message>
    <message>
        <source>No case was passed by all, so each bar covers other cases and they cannot be compared.</source>
        <translation>Kein Fall wurde von allen bestanden, daher umfasst jeder Balken andere Fälle, und sie sind nicht vergleichbar.</translation>
    </message>
    <message>
        <source>How much better is %1, and how surely?</source>
        <translation>Wie viel besser ist %1, und wie sicher?</translation>
    </message>
    <message>
        <source>%1: right of 1×, ours is better</source>
        <translation>%1: rechts von 1× ist der eigene besser</translation>
    </message>
    <message>
        <source>Rival</source>
        <translation>Rivale</translation>
    </message>
    <message>
        <source>How noisy is this case?</source>
        <translation>Wie stark rauscht dieser Fall?</translation>
    </message>
    <message>
        <source>Is there drift?</source>
        <translation>Gibt es eine Drift?</translation>
    </message>
    <message>
        <source>Order of execution</source>
        <translation>Reihenfolge der Ausführung</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Runde %1</translation>
    </message>
    <message>
        <source>How does %1 scale with %2?</source>
        <translation>Wie skaliert %1 mit %2?</translation>
    </message>
    <message>
        <source>The first %1 of %2 lines.</source>
        <translation>Die ersten %1 von %2 Linien.</translation>
    </message>
    <message>
        <source>Geometric mean of the medians</source>
        <translation>Geometrisches Mittel der Mediane</translation>
    </message>
</context>
<context>
    <name>Sample</name>
    <message>
        <source>passed</source>
        <translation>bestanden</translation>
    </message>
    <message>
        <source>wrong</source>
        <translation>falsch</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>gescheitert</translation>
    </message>
    <message>
        <source>broken</source>
        <translation>defekt</translation>
    </message>
    <message>
        <source>timed out</source>
        <translation>Zeitlimit</translation>
    </message>
    <message>
        <source>skipped</source>
        <translation>übersprungen</translation>
    </message>
    <message>
        <source>warm-up %1</source>
        <translation>Aufwärmen %1</translation>
    </message>
    <message>
        <source>round %1</source>
        <translation>Runde %1</translation>
    </message>
</context>
<context>
    <name>SampleStory</name>
    <message>
        <source>Imported from %1; its answer was never checked.</source>
        <translation>Importiert aus %1; die Antwort wurde nie geprüft.</translation>
    </message>
    <message>
        <source>Why it broke</source>
        <translation>Grund des Defekts</translation>
    </message>
    <message>
        <source>Why it was not verified</source>
        <translation>Warum die Verifikation scheiterte</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Antwort</translation>
    </message>
    <message>
        <source>The whole answer</source>
        <translation>Die ganze Antwort</translation>
    </message>
    <message>
        <source>At %1</source>
        <translation>Bei %1</translation>
    </message>
    <message>
        <source>expected: %1</source>
        <translation>erwartet: %1</translation>
    </message>
    <message>
        <source>found: %1</source>
        <translation>gefunden: %1</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nichts</translation>
    </message>
    <message>
        <source>Streams</source>
        <translation>Ausgabeströme</translation>
    </message>
    <message>
        <source>Not kept. To keep them, set keepOutputs to all.</source>
        <translation>Nicht aufbewahrt. Setzen Sie dafür keepOutputs auf all.</translation>
    </message>
    <message>
        <source>%1 on %2, %3</source>
        <translation>%1 bei %2, %3</translation>
    </message>
</context>
<context>
    <name>contend::ui::AnswerModel</name>
    <message>
        <source>Assert that the answer has this value</source>
        <translation>Prüfen, dass die Antwort diesen Wert hat</translation>
    </message>
    <message>
        <source>Assert</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Antwort</translation>
    </message>
    <message>
        <source>1 key</source>
        <translation>1 Schlüssel</translation>
    </message>
    <message>
        <source>1 item</source>
        <translation>1 Element</translation>
    </message>
    <message numerus="yes">
        <source>%n keys</source>
        <translation>
            <numerusform>%n Schlüssel</numerusform>
            <numerusform>%n Schlüssel</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n items</source>
        <translation>
            <numerusform>%n Element</numerusform>
            <numerusform>%n Elemente</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>contend::ui::AuthorPage</name>
    <message>
        <source>&amp;Save all</source>
        <translation>Alles &amp;speichern</translation>
    </message>
    <message>
        <source>New &amp;case</source>
        <translation>Neuer &amp;Fall</translation>
    </message>
    <message>
        <source>New s&amp;uite…</source>
        <translation>Neue S&amp;uite…</translation>
    </message>
    <message>
        <source>New con&amp;tender</source>
        <translation>Neuer &amp;Teilnehmer</translation>
    </message>
    <message>
        <source>New contender scr&amp;ipt…</source>
        <translation>Neues Teilnehmers&amp;kript…</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>Try this case</source>
        <translation>Fall ausprobieren</translation>
    </message>
    <message>
        <source>&amp;Find and replace</source>
        <translation>&amp;Suchen und ersetzen</translation>
    </message>
    <message>
        <source>Find next</source>
        <translation>Weitersuchen</translation>
    </message>
    <message>
        <source>&amp;Complete</source>
        <translation>&amp;Vervollständigen</translation>
    </message>
    <message>
        <source>Next &amp;problem</source>
        <translation>Nächstes &amp;Problem</translation>
    </message>
    <message>
        <source>Previous problem</source>
        <translation>Voriges Problem</translation>
    </message>
    <message>
        <source>&amp;Quick fix</source>
        <translation>Schnell&amp;korrektur</translation>
    </message>
    <message>
        <source>Next pane</source>
        <translation>Nächster Bereich</translation>
    </message>
    <message>
        <source>Stop the trial</source>
        <translation>Probelauf stoppen</translation>
    </message>
    <message>
        <source>The contender&apos;s program is %1.</source>
        <translation>Das Programm des Teilnehmers ist %1.</translation>
    </message>
    <message>
        <source>Case %1 is no longer in the suite.</source>
        <translation>Fall %1 ist nicht mehr in der Suite.</translation>
    </message>
    <message>
        <source>Problems and trial</source>
        <translation>Probleme und Probelauf</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Entwurf</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>Trial</source>
        <translation>Probelauf</translation>
    </message>
    <message>
        <source>Problems (%1)</source>
        <translation>Probleme (%1)</translation>
    </message>
    <message>
        <source>Unsaved edits</source>
        <translation>Ungespeicherte Änderungen</translation>
    </message>
    <message>
        <source>Save the edits to %1?</source>
        <translation>Die Änderungen an %1 speichern?</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>contend::ui::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>Ausblenden</translation>
    </message>
</context>
<context>
    <name>contend::ui::BaselineButton</name>
    <message>
        <source>Baseline</source>
        <translation>Referenz</translation>
    </message>
    <message>
        <source>Capture this run as a baseline…</source>
        <translation>Diesen Lauf als Referenz erfassen…</translation>
    </message>
    <message>
        <source>%1, approved (%2, %3)</source>
        <translation>%1, freigegeben (%2, %3)</translation>
    </message>
    <message>
        <source>Approve %1 (%2, %3)</source>
        <translation>%1 freigeben (%2, %3)</translation>
    </message>
    <message>
        <source>Capture a baseline</source>
        <translation>Referenz erfassen</translation>
    </message>
    <message>
        <source>Name of the baseline:</source>
        <translation>Name der Referenz:</translation>
    </message>
    <message>
        <source>Wrote the candidate %1. Gates use it once it is approved.</source>
        <translation>Der Kandidat %1 wurde geschrieben. Gates verwenden ihn, sobald er freigegeben ist.</translation>
    </message>
    <message>
        <source>Approve</source>
        <translation>Freigeben</translation>
    </message>
    <message>
        <source>Approved %1. Commit it, so that others run against it too.</source>
        <translation>%1 ist freigegeben. Committen Sie die Datei, damit auch andere dagegen messen.</translation>
    </message>
</context>
<context>
    <name>contend::ui::CasesTab</name>
    <message>
        <source>Show its samples</source>
        <translation>Messungen zeigen</translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>Fälle</translation>
    </message>
    <message>
        <source>The chosen case</source>
        <translation>Der gewählte Fall</translation>
    </message>
</context>
<context>
    <name>contend::ui::ChangesTab</name>
    <message>
        <source>%1 on %2</source>
        <translation>%1 bei %2</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>Referenz</translation>
    </message>
    <message>
        <source>Candidate</source>
        <translation>Kandidat</translation>
    </message>
    <message>
        <source>Further lines: %L1</source>
        <translation>Weitere Zeilen: %L1</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>How the answer changed</source>
        <translation>Wie sich die Antwort geändert hat</translation>
    </message>
</context>
<context>
    <name>contend::ui::ChartCard</name>
    <message>
        <source>Show as a table</source>
        <translation>Als Tabelle zeigen</translation>
    </message>
    <message>
        <source>Save as PNG or SVG</source>
        <translation>Als PNG oder SVG speichern</translation>
    </message>
    <message>
        <source>Save the chart</source>
        <translation>Diagramm speichern</translation>
    </message>
    <message>
        <source>PNG image</source>
        <translation>PNG-Bild</translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation>SVG-Zeichnung</translation>
    </message>
    <message>
        <source>The chart as a table</source>
        <translation>Das Diagramm als Tabelle</translation>
    </message>
</context>
<context>
    <name>contend::ui::ChartView</name>
    <message>
        <source>No passed sample gives a figure to draw.</source>
        <translation>Keine bestandene Messung liefert einen Wert zum Zeichnen.</translation>
    </message>
</context>
<context>
    <name>contend::ui::ChoiceList</name>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 von %L2</translation>
    </message>
</context>
<context>
    <name>contend::ui::ComparePage</name>
    <message>
        <source>Swap the baseline and the candidate</source>
        <translation>Referenz und Kandidat tauschen</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>Referenz</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>Overall</source>
        <translation>Insgesamt</translation>
    </message>
    <message>
        <source>What differs</source>
        <translation>Unterschiede</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Runs to compare</source>
        <translation>Zum Vergleich</translation>
    </message>
    <message>
        <source>%1 was left out: %2</source>
        <translation>%1 wurde ausgelassen: %2</translation>
    </message>
    <message>
        <source>Choose two runs</source>
        <translation>Wählen Sie zwei Läufe</translation>
    </message>
    <message>
        <source>Choose one more run</source>
        <translation>Wählen Sie einen weiteren Lauf</translation>
    </message>
    <message>
        <source>Tick them on the left, or drop run files here. Exports of hyperfine and Google Benchmark work too.</source>
        <translation>Haken Sie sie links an, oder ziehen Sie Laufdateien hierher. Exporte von hyperfine und Google Benchmark gehen auch.</translation>
    </message>
    <message>
        <source>Reading the runs…</source>
        <translation>Läufe werden gelesen…</translation>
    </message>
    <message>
        <source>A run cannot be read</source>
        <translation>Ein Lauf ist nicht lesbar</translation>
    </message>
    <message>
        <source>Open run files…</source>
        <translation>Laufdateien öffnen…</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>These runs cannot be compared</source>
        <translation>Diese Läufe sind nicht vergleichbar</translation>
    </message>
    <message>
        <source>Candidate</source>
        <translation>Kandidat</translation>
    </message>
    <message>
        <source>Views of the comparison</source>
        <translation>Ansichten des Vergleichs</translation>
    </message>
    <message>
        <source>What differs between these runs: %1</source>
        <translation>Was diese Läufe unterscheidet: %1</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 gegen %2</translation>
    </message>
</context>
<context>
    <name>contend::ui::CompletionPopup</name>
    <message>
        <source>Completions</source>
        <translation>Vorschläge</translation>
    </message>
</context>
<context>
    <name>contend::ui::EditorPane</name>
    <message>
        <source>Read again</source>
        <translation>Erneut lesen</translation>
    </message>
    <message>
        <source>%1 does not exist. Saving creates it.</source>
        <translation>%1 existiert nicht. Speichern legt die Datei an.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>%1 has changed on disk while you were editing it.</source>
        <translation>%1 wurde auf der Festplatte geändert, während Sie die Datei bearbeitet haben.</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Neu laden</translation>
    </message>
    <message>
        <source>Keep my edits</source>
        <translation>Meine behalten</translation>
    </message>
    <message>
        <source>Your edits are still here.</source>
        <translation>Ihre Änderungen sind noch da.</translation>
    </message>
    <message>
        <source>Save again</source>
        <translation>Erneut speichern</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Place of the caret</source>
        <translation>Position der Schreibmarke</translation>
    </message>
    <message>
        <source>Spread over lines</source>
        <translation>Auf Zeilen verteilen</translation>
    </message>
    <message>
        <source>Very long lines are shown broken, and saved as they were. The layout is no part of a suite&apos;s hash.</source>
        <translation>Sehr lange Zeilen werden umbrochen angezeigt und gespeichert, wie sie waren. Das Layout geht nicht in den Hash einer Suite ein.</translation>
    </message>
</context>
<context>
    <name>contend::ui::EntryRow</name>
    <message>
        <source>Kind of value</source>
        <translation>Art des Werts</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
</context>
<context>
    <name>contend::ui::ExportButton</name>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>Webseite</translation>
    </message>
    <message>
        <source>Markdown</source>
        <translation>Markdown</translation>
    </message>
    <message>
        <source>CSV, a row for each sample</source>
        <translation>CSV, eine Zeile je Messung</translation>
    </message>
    <message>
        <source>JUnit XML</source>
        <translation>JUnit-XML</translation>
    </message>
    <message>
        <source>JSON</source>
        <translation>JSON</translation>
    </message>
    <message>
        <source>Export a report</source>
        <translation>Bericht exportieren</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
</context>
<context>
    <name>contend::ui::FindBar</name>
    <message>
        <source>Previous match</source>
        <translation>Voriger Treffer</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>Nächster Treffer</translation>
    </message>
    <message>
        <source>Replace all</source>
        <translation>Alle ersetzen</translation>
    </message>
    <message>
        <source>Close the search</source>
        <translation>Suche schließen</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>Ersetzen durch</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Treffer</translation>
    </message>
</context>
<context>
    <name>contend::ui::FocusPicker</name>
    <message>
        <source>All cases</source>
        <translation>Alle Fälle</translation>
    </message>
    <message>
        <source>Metric</source>
        <translation>Metrik</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Label</translation>
    </message>
</context>
<context>
    <name>contend::ui::FormPane</name>
    <message>
        <source>Form</source>
        <translation>Formular</translation>
    </message>
    <message>
        <source>Suite %1</source>
        <translation>Suite %1</translation>
    </message>
    <message>
        <source>Manifest</source>
        <translation>Manifest</translation>
    </message>
    <message>
        <source>Case %1</source>
        <translation>Fall %1</translation>
    </message>
    <message>
        <source>Contender %1</source>
        <translation>Teilnehmer %1</translation>
    </message>
    <message>
        <source>The form waits until the text can be read again.</source>
        <translation>Das Formular wartet, bis der Text wieder lesbar ist.</translation>
    </message>
    <message>
        <source>Subject of the form</source>
        <translation>Gegenstand des Formulars</translation>
    </message>
</context>
<context>
    <name>contend::ui::Headline</name>
    <message>
        <source>Verdict</source>
        <translation>Urteil</translation>
    </message>
</context>
<context>
    <name>contend::ui::HistoryTab</name>
    <message>
        <source>%1 changed</source>
        <translation>%1 hat sich geändert</translation>
    </message>
    <message>
        <source>When did it change?</source>
        <translation>Wann hat es sich geändert?</translation>
    </message>
    <message>
        <source>Runs, oldest first</source>
        <translation>Läufe, älteste zuerst</translation>
    </message>
    <message>
        <source>not comparable across</source>
        <translation>darüber hinweg nicht vergleichbar</translation>
    </message>
    <message>
        <source>Click two points to compare their runs. A dashed line with a ratio marks a lasting change.</source>
        <translation>Klicken Sie auf zwei Punkte, um ihre Läufe zu vergleichen. Eine gestrichelte Linie mit einem Verhältnis markiert eine bleibende Änderung.</translation>
    </message>
    <message>
        <source>Reading the runs…</source>
        <translation>Läufe werden gelesen…</translation>
    </message>
    <message>
        <source>All cases</source>
        <translation>Alle Fälle</translation>
    </message>
    <message>
        <source>The run of %1 is chosen. Click another to compare the two.</source>
        <translation>Der Lauf vom %1 ist gewählt. Klicken Sie auf einen weiteren, um beide zu vergleichen.</translation>
    </message>
    <message>
        <source>Case</source>
        <translation>Fall</translation>
    </message>
    <message>
        <source>The trend breaks too often to draw it all; contend history lists every run.</source>
        <translation>Der Trend bricht zu oft ab, um ihn ganz zu zeichnen; contend history listet jeden Lauf auf.</translation>
    </message>
</context>
<context>
    <name>contend::ui::ItemsEditor</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message numerus="yes">
        <source>%n in the outline</source>
        <translation>
            <numerusform>%n in der Übersicht</numerusform>
            <numerusform>%n in der Übersicht</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more in the text</source>
        <translation>
            <numerusform>%n weiterer im Text</numerusform>
            <numerusform>%n weitere im Text</numerusform>
        </translation>
    </message>
    <message>
        <source>Add to %1</source>
        <translation>Zu %1 hinzufügen</translation>
    </message>
</context>
<context>
    <name>contend::ui::LiveView</name>
    <message>
        <source>Provisional standings</source>
        <translation>Vorläufige Rangliste</translation>
    </message>
    <message>
        <source>They appear when the first round has ended.</source>
        <translation>Sie erscheint, sobald die erste Runde beendet ist.</translation>
    </message>
    <message>
        <source>Provisional verdict</source>
        <translation>Vorläufiges Urteil</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Rangliste</translation>
    </message>
</context>
<context>
    <name>contend::ui::MainWindow</name>
    <message>
        <source>%1 holds no project.</source>
        <translation>%1 enthält kein Projekt.</translation>
    </message>
    <message>
        <source>Start one here…</source>
        <translation>Hier eines anlegen…</translation>
    </message>
    <message>
        <source>Stop the run before you open another project.</source>
        <translation>Stoppen Sie den Lauf, bevor Sie ein anderes Projekt öffnen.</translation>
    </message>
    <message>
        <source>Open a project</source>
        <translation>Projekt öffnen</translation>
    </message>
    <message>
        <source>Runs and exports</source>
        <translation>Läufe und Exporte</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Alle Dateien</translation>
    </message>
    <message>
        <source>Open run files</source>
        <translation>Laufdateien öffnen</translation>
    </message>
    <message>
        <source>A run is going</source>
        <translation>Ein Lauf ist im Gang</translation>
    </message>
    <message>
        <source>Stop the run and close? It can be resumed later.</source>
        <translation>Den Lauf stoppen und schließen? Er kann später fortgesetzt werden.</translation>
    </message>
    <message>
        <source>Stop and close</source>
        <translation>Stoppen und schließen</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;New project…</source>
        <translation>&amp;Neues Projekt…</translation>
    </message>
    <message>
        <source>&amp;Open a project…</source>
        <translation>Projekt &amp;öffnen…</translation>
    </message>
    <message>
        <source>&amp;Recent projects</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Try an &amp;example…</source>
        <translation>B&amp;eispiel ausprobieren…</translation>
    </message>
    <message>
        <source>Open run &amp;files…</source>
        <translation>&amp;Laufdateien öffnen…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>&amp;Lauf</translation>
    </message>
    <message>
        <source>&amp;Run the suite</source>
        <translation>Suite &amp;starten</translation>
    </message>
    <message>
        <source>&amp;Stop the run</source>
        <translation>Lauf s&amp;toppen</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;About Contend</source>
        <translation>Über &amp;Contend</translation>
    </message>
    <message>
        <source>About Contend</source>
        <translation>Über Contend</translation>
    </message>
    <message>
        <source>Write and run benchmark suites, and see who wins and how surely.</source>
        <translation>Benchmark-Suiten schreiben und ausführen, und sehen, wer gewinnt und wie sicher.</translation>
    </message>
    <message>
        <source>Free software under the GNU General Public License, version 3.</source>
        <translation>Freie Software unter der GNU General Public License, Version 3.</translation>
    </message>
    <message>
        <source>About &amp;Qt</source>
        <translation>Über &amp;Qt</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>Noch keine</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>Author</source>
        <comment>page</comment>
        <translation>Entwurf</translation>
    </message>
    <message>
        <source>Run</source>
        <comment>page</comment>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>Results</source>
        <comment>page</comment>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Compare</source>
        <comment>page</comment>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Farbschema</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>The language changes when Contend is started again.</source>
        <translation>Die Sprache ändert sich beim nächsten Start von Contend.</translation>
    </message>
</context>
<context>
    <name>contend::ui::NewProjectDialog</name>
    <message>
        <source>New project</source>
        <translation>Neues Projekt</translation>
    </message>
    <message>
        <source>A starter project</source>
        <translation>Ein Einstiegsprojekt</translation>
    </message>
    <message>
        <source>Example: %1</source>
        <translation>Beispiel: %1</translation>
    </message>
    <message>
        <source>Choose a folder</source>
        <translation>Ordner wählen</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Anlegen</translation>
    </message>
    <message>
        <source>One suite and two contenders. It runs as it is.</source>
        <translation>Eine Suite und zwei Teilnehmer. Läuft ohne Änderung.</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>Vorlage</translation>
    </message>
</context>
<context>
    <name>contend::ui::OutlineModel</name>
    <message>
        <source>Contenders</source>
        <translation>Teilnehmer</translation>
    </message>
    <message>
        <source>(no id)</source>
        <translation>(ohne ID)</translation>
    </message>
    <message>
        <source>ours</source>
        <translation>eigener</translation>
    </message>
    <message>
        <source>edited</source>
        <translation>geändert</translation>
    </message>
</context>
<context>
    <name>contend::ui::OutlinePane</name>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>&amp;Duplicate</source>
        <translation>&amp;Duplizieren</translation>
    </message>
    <message>
        <source>Re&amp;name</source>
        <translation>&amp;Umbenennen</translation>
    </message>
    <message>
        <source>Re&amp;move</source>
        <translation>&amp;Entfernen</translation>
    </message>
    <message>
        <source>Add a case, contender or suite</source>
        <translation>Fall, Teilnehmer oder Suite hinzufügen</translation>
    </message>
    <message>
        <source>Contenders, suites and cases</source>
        <translation>Teilnehmer, Suiten und Fälle</translation>
    </message>
    <message>
        <source>No suite yet</source>
        <translation>Noch keine Suite</translation>
    </message>
    <message>
        <source>A suite holds the cases that each contender is given.</source>
        <translation>Eine Suite enthält die Fälle, die jeder Teilnehmer erhält.</translation>
    </message>
    <message>
        <source>New suite…</source>
        <translation>Neue Suite…</translation>
    </message>
</context>
<context>
    <name>contend::ui::ProblemNotes</name>
    <message>
        <source>Apply the fix</source>
        <translation>Korrektur anwenden</translation>
    </message>
</context>
<context>
    <name>contend::ui::ProblemsPane</name>
    <message>
        <source>No problems in the manifest or its suites.</source>
        <translation>Keine Probleme im Manifest oder seinen Suiten.</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Hinweis</translation>
    </message>
</context>
<context>
    <name>contend::ui::RecordEditor</name>
    <message>
        <source>Add a setting</source>
        <translation>Einstellung hinzufügen</translation>
    </message>
    <message>
        <source>Replace %1</source>
        <translation>%1 ersetzen</translation>
    </message>
</context>
<context>
    <name>contend::ui::Remarks</name>
    <message>
        <source>Show fewer</source>
        <translation>Weniger zeigen</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>%1 weitere</translation>
    </message>
</context>
<context>
    <name>contend::ui::ResultsPage</name>
    <message>
        <source>Past runs</source>
        <translation>Frühere Läufe</translation>
    </message>
    <message>
        <source>Choose a run</source>
        <translation>Wählen Sie einen Lauf</translation>
    </message>
    <message>
        <source>Past runs are listed on the left.</source>
        <translation>Frühere Läufe stehen links.</translation>
    </message>
    <message>
        <source>No runs yet</source>
        <translation>Noch keine Läufe</translation>
    </message>
    <message>
        <source>Each run of this project is kept, and its results appear here.</source>
        <translation>Jeder Lauf dieses Projekts wird aufbewahrt, und seine Ergebnisse erscheinen hier.</translation>
    </message>
    <message>
        <source>Set up a run</source>
        <translation>Lauf einrichten</translation>
    </message>
    <message>
        <source>Open a project, a run file, or an export of hyperfine or Google Benchmark.</source>
        <translation>Öffnen Sie ein Projekt, eine Laufdatei oder einen Export von hyperfine oder Google Benchmark.</translation>
    </message>
    <message>
        <source>Open run files…</source>
        <translation>Laufdateien öffnen…</translation>
    </message>
    <message>
        <source>This run cannot be read</source>
        <translation>Dieser Lauf ist nicht lesbar</translation>
    </message>
    <message>
        <source>Reading the run…</source>
        <translation>Lauf wird gelesen…</translation>
    </message>
    <message>
        <source>This run is still going. These are its results so far.</source>
        <translation>Dieser Lauf ist noch im Gang. Dies sind seine bisherigen Ergebnisse.</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Beobachten</translation>
    </message>
    <message>
        <source>This run was interrupted. It can go on from where it stopped.</source>
        <translation>Dieser Lauf wurde unterbrochen. Er kann dort weitergehen, wo er aufgehört hat.</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Judging the answers again…</source>
        <translation>Die Antworten werden neu bewertet…</translation>
    </message>
</context>
<context>
    <name>contend::ui::RoundGrid</name>
    <message>
        <source>Rounds of each case and contender</source>
        <translation>Runden je Fall und Teilnehmer</translation>
    </message>
</context>
<context>
    <name>contend::ui::RoundGridModel</name>
    <message>
        <source>unsupported: %1</source>
        <translation>nicht unterstützt: %1</translation>
    </message>
    <message>
        <source>%L1 of %L2 passed</source>
        <translation>%L1 von %L2 bestanden</translation>
    </message>
    <message>
        <source>Case</source>
        <translation>Fall</translation>
    </message>
</context>
<context>
    <name>contend::ui::RunCatalog</name>
    <message>
        <source>running</source>
        <translation>läuft</translation>
    </message>
    <message>
        <source>interrupted</source>
        <translation>unterbrochen</translation>
    </message>
    <message>
        <source>partial</source>
        <translation>unvollständig</translation>
    </message>
    <message>
        <source>regraded</source>
        <translation>neu bewertet</translation>
    </message>
</context>
<context>
    <name>contend::ui::RunHeader</name>
    <message>
        <source>Running</source>
        <translation>Läuft</translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation>Wird gestoppt…</translation>
    </message>
    <message>
        <source>Watching</source>
        <translation>Wird beobachtet</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Beendet</translation>
    </message>
    <message>
        <source>Interrupted</source>
        <translation>Unterbrochen</translation>
    </message>
    <message>
        <source>Samples: %L1 of %L2</source>
        <translation>Messungen: %L1 von %L2</translation>
    </message>
    <message>
        <source>Samples: %L1</source>
        <translation>Messungen: %L1</translation>
    </message>
    <message>
        <source>Cases: %L1 of %L2</source>
        <translation>Fälle: %L1 von %L2</translation>
    </message>
    <message>
        <source>about %1 left</source>
        <translation>noch etwa %1</translation>
    </message>
    <message>
        <source>Another process runs %1, and only that one can stop it.</source>
        <translation>Ein anderer Prozess führt %1 aus, und nur dieser kann den Lauf stoppen.</translation>
    </message>
    <message>
        <source>State of the run</source>
        <translation>Zustand des Laufs</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Running now</source>
        <translation>Läuft gerade</translation>
    </message>
    <message>
        <source>Skip this sample</source>
        <translation>Messung überspringen</translation>
    </message>
    <message>
        <source>Set up a run</source>
        <translation>Lauf einrichten</translation>
    </message>
    <message>
        <source>See the results</source>
        <translation>Ergebnisse ansehen</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>%1 on %2, %3, for %4 s</source>
        <translation>%1 bei %2, %3, seit %4 s</translation>
    </message>
</context>
<context>
    <name>contend::ui::RunList</name>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>Open run files</source>
        <translation>Laufdateien öffnen</translation>
    </message>
</context>
<context>
    <name>contend::ui::RunOptions</name>
    <message>
        <source>As in the suite</source>
        <translation>Wie in der Suite</translation>
    </message>
    <message>
        <source>Until decided</source>
        <translation>Bis zur Entscheidung</translation>
    </message>
    <message>
        <source>Exactly</source>
        <translation>Genau</translation>
    </message>
    <message>
        <source>Of failures</source>
        <translation>Von Fehlschlägen</translation>
    </message>
    <message>
        <source>Of all samples</source>
        <translation>Von allen Messungen</translation>
    </message>
    <message>
        <source>Of none</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>A git revision, such as main</source>
        <translation>Eine Git-Revision, etwa main</translation>
    </message>
    <message>
        <source>Builds ours at that revision too, and runs both in the same rounds.</source>
        <translation>Baut den eigenen Teilnehmer auch in dieser Revision und führt beide in denselben Runden aus.</translation>
    </message>
    <message>
        <source>Cases that run at once. On one machine they disturb each other’s times.</source>
        <translation>Fälle, die gleichzeitig laufen. Auf einem Rechner stören sie gegenseitig ihre Zeiten.</translation>
    </message>
    <message>
        <source>This machine</source>
        <translation>Dieser Rechner</translation>
    </message>
    <message>
        <source>A Slurm cluster</source>
        <translation>Ein Slurm-Cluster</translation>
    </message>
    <message>
        <source>No preset</source>
        <translation>Keine Voreinstellung</translation>
    </message>
    <message>
        <source>Any label</source>
        <translation>Jedes Label</translation>
    </message>
    <message>
        <source>No baseline</source>
        <translation>Keine Referenz</translation>
    </message>
    <message>
        <source>Repetitions</source>
        <translation>Wiederholungen</translation>
    </message>
    <message>
        <source>Number of rounds</source>
        <translation>Anzahl der Runden</translation>
    </message>
    <message>
        <source>Warm-up rounds</source>
        <translation>Aufwärmrunden</translation>
    </message>
    <message>
        <source>Timeout</source>
        <translation>Zeitlimit</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>Voreinstellung</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Label</translation>
    </message>
    <message>
        <source>Keep outputs</source>
        <translation>Ausgaben behalten</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>Referenz</translation>
    </message>
    <message>
        <source>Against revision</source>
        <translation>Gegen Revision</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>Jobs</translation>
    </message>
    <message>
        <source>Run on</source>
        <translation>Ausführen auf</translation>
    </message>
    <message>
        <source>Skip the builds</source>
        <translation>Builds überspringen</translation>
    </message>
    <message>
        <source>For sbatch</source>
        <translation>Für sbatch</translation>
    </message>
    <message>
        <source>Such as %1</source>
        <translation>Etwa %1</translation>
    </message>
</context>
<context>
    <name>contend::ui::RunPage</name>
    <message>
        <source>These checks are of the saved files. Your edits are saved when a run starts.</source>
        <translation>Diese Prüfungen gelten für die gespeicherten Dateien. Ihre Änderungen werden beim Start eines Laufs gespeichert.</translation>
    </message>
    <message>
        <source>Save now</source>
        <translation>Jetzt speichern</translation>
    </message>
    <message>
        <source>Redo what changed</source>
        <translation>Geändertes wiederholen</translation>
    </message>
    <message>
        <source>A run of %1 was started elsewhere, and is still going.</source>
        <translation>Ein Lauf von %1 wurde anderswo gestartet und ist noch im Gang.</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Beobachten</translation>
    </message>
    <message>
        <source>The last run of %1 was interrupted.</source>
        <translation>Der letzte Lauf von %1 wurde unterbrochen.</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
</context>
<context>
    <name>contend::ui::RunReport</name>
    <message>
        <source>Standings</source>
        <translation>Rangliste</translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>Fälle</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Messungen</translation>
    </message>
    <message>
        <source>Scaling</source>
        <translation>Skalierung</translation>
    </message>
    <message>
        <source>Gates</source>
        <translation>Gates</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>%1 by %2</source>
        <translation>%1 nach %2</translation>
    </message>
    <message>
        <source>Views of the run</source>
        <translation>Ansichten des Laufs</translation>
    </message>
    <message>
        <source>Cases and parameter</source>
        <translation>Fälle und Parameter</translation>
    </message>
    <message>
        <source>Judges the kept answers by the assertions as they are now, into a new run.</source>
        <translation>Bewertet die aufbewahrten Antworten nach den jetzigen Prüfungen, in einem neuen Lauf.</translation>
    </message>
    <message>
        <source>Regrade</source>
        <translation>Neu bewerten</translation>
    </message>
</context>
<context>
    <name>contend::ui::RunSetup</name>
    <message>
        <source>Copy the command</source>
        <translation>Befehl kopieren</translation>
    </message>
    <message>
        <source>Check again</source>
        <translation>Erneut prüfen</translation>
    </message>
    <message>
        <source>Before it starts</source>
        <translation>Vor dem Start</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>Tick at least one contender and one case.</source>
        <translation>Haken Sie mindestens einen Teilnehmer und einen Fall an.</translation>
    </message>
    <message>
        <source>The manifest and the suite are valid.</source>
        <translation>Das Manifest und die Suite sind gültig.</translation>
    </message>
    <message>
        <source>Every program and variable that the contenders need is there.</source>
        <translation>Alle Programme und Variablen, die die Teilnehmer brauchen, sind vorhanden.</translation>
    </message>
    <message>
        <source>No source of noise was found on this machine.</source>
        <translation>Auf diesem Rechner wurde keine Rauschquelle gefunden.</translation>
    </message>
    <message>
        <source>Not ready to run</source>
        <translation>Nicht startbereit</translation>
    </message>
    <message>
        <source>The run can start once the problems below are mended.</source>
        <translation>Der Lauf kann starten, sobald die Probleme unten behoben sind.</translation>
    </message>
    <message>
        <source>Samples to take: %L1</source>
        <translation>Geplante Messungen: %L1</translation>
    </message>
    <message>
        <source>Each case runs until it is decided</source>
        <translation>Jeder Fall läuft, bis er entschieden ist</translation>
    </message>
    <message>
        <source>Contenders: %L1 · Cases: %L2 · Rounds: %3 · Warm-up rounds: %L4</source>
        <translation>Teilnehmer: %L1 · Fälle: %L2 · Runden: %3 · Aufwärmrunden: %L4</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>automatisch</translation>
    </message>
    <message>
        <source>Contenders</source>
        <translation>Teilnehmer</translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>Fälle</translation>
    </message>
    <message>
        <source>Size of the run</source>
        <translation>Umfang des Laufs</translation>
    </message>
    <message>
        <source>Start the run</source>
        <translation>Lauf starten</translation>
    </message>
    <message>
        <source>The same from a terminal</source>
        <translation>Dasselbe im Terminal</translation>
    </message>
    <message>
        <source>Noise: %1.</source>
        <translation>Rauschen: %1.</translation>
    </message>
</context>
<context>
    <name>contend::ui::SampleBrowser</name>
    <message>
        <source>Filter by case or contender</source>
        <translation>Nach Fall oder Teilnehmer filtern</translation>
    </message>
    <message>
        <source>All outcomes</source>
        <translation>Alle Ergebnisse</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>Bestanden</translation>
    </message>
    <message>
        <source>Not passed</source>
        <translation>Nicht bestanden</translation>
    </message>
    <message>
        <source>Filter samples</source>
        <translation>Messungen filtern</translation>
    </message>
    <message>
        <source>All contenders</source>
        <translation>Alle Teilnehmer</translation>
    </message>
    <message>
        <source>Samples: %L1</source>
        <translation>Messungen: %L1</translation>
    </message>
    <message>
        <source>Samples: %L1 of %L2</source>
        <translation>Messungen: %L1 von %L2</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Messungen</translation>
    </message>
    <message>
        <source>The chosen sample</source>
        <translation>Die gewählte Messung</translation>
    </message>
    <message>
        <source>Contender</source>
        <translation>Teilnehmer</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Show all cases</source>
        <translation>Alle Fälle zeigen</translation>
    </message>
</context>
<context>
    <name>contend::ui::SampleModel</name>
    <message>
        <source>Case</source>
        <translation>Fall</translation>
    </message>
    <message>
        <source>Contender</source>
        <translation>Teilnehmer</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Runde</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Ergebnis</translation>
    </message>
</context>
<context>
    <name>contend::ui::ScaffoldDialog</name>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Anlegen</translation>
    </message>
    <message>
        <source>New suite</source>
        <translation>Neue Suite</translation>
    </message>
    <message>
        <source>Writes a suite with one case, and declares it in the manifest.</source>
        <translation>Schreibt eine Suite mit einem Fall und trägt sie ins Manifest ein.</translation>
    </message>
    <message>
        <source>New contender script</source>
        <translation>Neues Teilnehmerskript</translation>
    </message>
    <message>
        <source>Writes a small program that reads a task and prints a result, and declares it in the manifest.</source>
        <translation>Schreibt ein kleines Programm, das eine Aufgabe liest und ein Ergebnis ausgibt, und trägt es ins Manifest ein.</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
</context>
<context>
    <name>contend::ui::SourceEditor</name>
    <message>
        <source>Text of the file</source>
        <translation>Text der Datei</translation>
    </message>
    <message>
        <source>Default: %1</source>
        <translation>Standard: %1</translation>
    </message>
</context>
<context>
    <name>contend::ui::TableView</name>
    <message>
        <source>Copy as TSV</source>
        <translation>Als TSV kopieren</translation>
    </message>
    <message>
        <source>Copy as Markdown</source>
        <translation>Als Markdown kopieren</translation>
    </message>
</context>
<context>
    <name>contend::ui::TopBar</name>
    <message>
        <source>No project</source>
        <translation>Kein Projekt</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>Projekt</translation>
    </message>
    <message>
        <source>App</source>
        <translation>App</translation>
    </message>
    <message>
        <source>Suite</source>
        <translation>Suite</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Starten</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stoppen</translation>
    </message>
</context>
<context>
    <name>contend::ui::TrialPane</name>
    <message>
        <source>unsupported</source>
        <translation>nicht unterstützt</translation>
    </message>
    <message>
        <source>unchecked, %1</source>
        <translation>ungeprüft, %1</translation>
    </message>
    <message>
        <source>passed, %1</source>
        <translation>bestanden, %1</translation>
    </message>
    <message>
        <source>wrong, %1</source>
        <translation>falsch, %1</translation>
    </message>
    <message>
        <source>found %1</source>
        <translation>gefunden: %1</translation>
    </message>
    <message>
        <source>found nothing</source>
        <translation>nichts gefunden</translation>
    </message>
    <message>
        <source>Assert this value</source>
        <translation>Diesen Wert prüfen</translation>
    </message>
    <message>
        <source>Try a case to see what each contender answers. It runs once, from the unsaved text, and nothing is recorded.</source>
        <translation>Probieren Sie einen Fall aus, um zu sehen, was jeder Teilnehmer antwortet. Er läuft einmal, mit dem ungespeicherten Text, und nichts wird aufgezeichnet.</translation>
    </message>
    <message>
        <source>The text has changed since this trial.</source>
        <translation>Der Text hat sich seit diesem Probelauf geändert.</translation>
    </message>
    <message>
        <source>Trying case %1…</source>
        <translation>Fall %1 wird ausprobiert…</translation>
    </message>
    <message>
        <source>State of the trial</source>
        <translation>Zustand des Probelaufs</translation>
    </message>
    <message>
        <source>Contenders and their checks</source>
        <translation>Teilnehmer und ihre Prüfungen</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Antwort</translation>
    </message>
</context>
<context>
    <name>contend::ui::ValueEditor</name>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>A number</source>
        <translation>Eine Zahl</translation>
    </message>
    <message>
        <source>A list</source>
        <translation>Eine Liste</translation>
    </message>
    <message>
        <source>Names with values</source>
        <translation>Namen mit Werten</translation>
    </message>
    <message>
        <source>A single value</source>
        <translation>Ein einzelner Wert</translation>
    </message>
</context>
<context>
    <name>contend::ui::WelcomePage</name>
    <message>
        <source>Run your program and its rivals on the same cases, and see who wins and how surely.</source>
        <translation>Lassen Sie Ihr Programm und seine Rivalen dieselben Fälle lösen, und sehen Sie, wer gewinnt und wie sicher.</translation>
    </message>
    <message>
        <source>Try an example…</source>
        <translation>Beispiel ausprobieren…</translation>
    </message>
    <message>
        <source>A finished benchmark that runs in seconds, to see what results look like.</source>
        <translation>Ein fertiger Benchmark, der in Sekunden läuft und zeigt, wie Ergebnisse aussehen.</translation>
    </message>
    <message>
        <source>New project…</source>
        <translation>Neues Projekt…</translation>
    </message>
    <message>
        <source>A suite and two contenders that run as they are, to make your own.</source>
        <translation>Eine Suite und zwei Teilnehmer, die sofort laufen, zum Anpassen.</translation>
    </message>
    <message>
        <source>Open a project…</source>
        <translation>Projekt öffnen…</translation>
    </message>
    <message>
        <source>A folder with contend.yaml, or a probierz harness.</source>
        <translation>Ein Ordner mit contend.yaml oder ein probierz-Harness.</translation>
    </message>
    <message>
        <source>Recent projects</source>
        <translation>Zuletzt geöffnete Projekte</translation>
    </message>
</context>
</TS>
