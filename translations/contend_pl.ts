<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pl" sourcelanguage="en">
<context>
    <name>Chart</name>
    <message>
        <source>Interval: %1</source>
        <translation>Przedział: %1</translation>
    </message>
    <message>
        <source>Series</source>
        <translation>Seria</translation>
    </message>
    <message>
        <source>Interval</source>
        <translation>Przedział</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Uwaga</translation>
    </message>
    <message>
        <source>%1, log scale</source>
        <translation>%1, skala logarytmiczna</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Runda %1</translation>
    </message>
    <message>
        <source>median, with its interval</source>
        <translation>mediana z przedziałem</translation>
    </message>
    <message>
        <source>cold</source>
        <translation>na zimno</translation>
    </message>
    <message>
        <source>The dots are thinned evenly; the extremes stay.</source>
        <translation>Punkty są równomiernie przerzedzone; wartości skrajne pozostają.</translation>
    </message>
    <message>
        <source>A row is empty where no sample passed.</source>
        <translation>Wiersz jest pusty, gdy żaden pomiar nie został zaliczony.</translation>
    </message>
</context>
<context>
    <name>Contrast</name>
    <message>
        <source>worse ← → better</source>
        <translation>← gorzej lepiej →</translation>
    </message>
    <message>
        <source>Each run against the baseline</source>
        <translation>Każdy przebieg względem wzorca</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Przebieg</translation>
    </message>
    <message>
        <source>Against the baseline</source>
        <translation>Względem wzorca</translation>
    </message>
</context>
<context>
    <name>Examples</name>
    <message>
        <source>zstd, gzip and xz on four files, with the round trip verified</source>
        <translation>zstd, gzip i xz na czterech plikach, ze sprawdzeniem rozpakowania</translation>
    </message>
    <message>
        <source>ripgrep against grep on a pinned corpus, with agreeing counts</source>
        <translation>ripgrep kontra grep na ustalonym korpusie, ze zgodną liczbą trafień</translation>
    </message>
    <message>
        <source>The same workloads in C++ and Python, with agreeing checksums</source>
        <translation>Te same zadania w C++ i Pythonie, ze zgodnymi sumami kontrolnymi</translation>
    </message>
</context>
<context>
    <name>Fields</name>
    <message>
        <source>This is your program. Exactly one contender is.</source>
        <translation>To jest Twój program. Dotyczy to dokładnie jednego zawodnika.</translation>
    </message>
    <message>
        <source>An ordinary program with its arguments. No shell; looked up on PATH; runs in the manifest&apos;s folder.</source>
        <translation>Zwykły program z argumentami. Bez powłoki; szukany w PATH; działa w folderze manifestu.</translation>
    </message>
    <message>
        <source>A script for /bin/sh. The values of placeholders reach it as data.</source>
        <translation>Skrypt dla /bin/sh. Wartości symboli zastępczych trafiają do niego jako dane.</translation>
    </message>
    <message>
        <source>The path of a program that reads a task on stdin and prints a result.</source>
        <translation>Ścieżka programu, który czyta zadanie ze stdin i wypisuje wynik.</translation>
    </message>
    <message>
        <source>The arguments of the program.</source>
        <translation>Argumenty programu.</translation>
    </message>
    <message>
        <source>Environment variables to pass on. Their values are never stored.</source>
        <translation>Przekazywane zmienne środowiskowe. Ich wartości nigdy nie są zapisywane.</translation>
    </message>
    <message>
        <source>Environment variables with literal values.</source>
        <translation>Zmienne środowiskowe o stałych wartościach.</translation>
    </message>
    <message>
        <source>The working directory.</source>
        <translation>Katalog roboczy.</translation>
    </message>
    <message>
        <source>A file that the command reads as its standard input.</source>
        <translation>Plik, który polecenie czyta jako standardowe wejście.</translation>
    </message>
    <message>
        <source>The exit codes that count as an answer.</source>
        <translation>Kody wyjścia uznawane za odpowiedź.</translation>
    </message>
    <message>
        <source>Read stdout as JSON into /json, or as key: value lines into /fields.</source>
        <translation>Czyta stdout jako JSON do /json albo jako wiersze „klucz: wartość” do /fields.</translation>
    </message>
    <message>
        <source>Fields taken from stdout: each is the first group of a regular expression.</source>
        <translation>Pola pobierane ze stdout: każde to pierwsza grupa wyrażenia regularnego.</translation>
    </message>
    <message>
        <source>Runs once before any case. Timed apart from the samples.</source>
        <translation>Działa raz przed wszystkimi przypadkami. Czas jest mierzony osobno od pomiarów.</translation>
    </message>
    <message>
        <source>Runs once per state folder, after the build. Timed apart from the samples.</source>
        <translation>Działa raz dla każdego folderu stanu, po budowaniu. Czas jest mierzony osobno od pomiarów.</translation>
    </message>
    <message>
        <source>Runs before each sample, untimed.</source>
        <translation>Działa przed każdym pomiarem, bez mierzenia czasu.</translation>
    </message>
    <message>
        <source>Runs after each sample, untimed. If it exits with an error, the answer is wrong.</source>
        <translation>Działa po każdym pomiarze, bez mierzenia czasu. Jeśli zakończy się błędem, odpowiedź jest błędna.</translation>
    </message>
    <message>
        <source>Runs last after each sample, untimed.</source>
        <translation>Działa na końcu po każdym pomiarze, bez mierzenia czasu.</translation>
    </message>
    <message>
        <source>Paths whose size is recorded after build and setup.</source>
        <translation>Ścieżki, których rozmiar jest zapisywany po build i setup.</translation>
    </message>
    <message>
        <source>A command whose first line is recorded as the version.</source>
        <translation>Polecenie, którego pierwszy wiersz jest zapisywany jako wersja.</translation>
    </message>
    <message>
        <source>One contender per combination of these values, each read as ${matrix.&lt;key&gt;}.</source>
        <translation>Jeden zawodnik na każdą kombinację tych wartości, dostępnych jako ${matrix.&lt;key&gt;}.</translation>
    </message>
    <message>
        <source>A git repository: a URL or a path. The first run pins its commit in contend.lock.</source>
        <translation>Repozytorium git: adres URL lub ścieżka. Pierwszy przebieg zapisuje jego commit w contend.lock.</translation>
    </message>
    <message>
        <source>Its licence, which is recorded with each run.</source>
        <translation>Jego licencja, zapisywana z każdym przebiegiem.</translation>
    </message>
    <message>
        <source>Whether results on it may be exported.</source>
        <translation>Czy uzyskane na nim wyniki wolno eksportować.</translation>
    </message>
    <message>
        <source>The name of the app: letters, digits, dots, dashes and underscores.</source>
        <translation>Nazwa aplikacji: litery, cyfry, kropki, łączniki i podkreślenia.</translation>
    </message>
    <message>
        <source>Each suite&apos;s id with the path of its file.</source>
        <translation>Identyfikator każdego zestawu ze ścieżką jego pliku.</translation>
    </message>
    <message>
        <source>Your program and its rivals, by id.</source>
        <translation>Twój program i jego rywale, według identyfikatorów.</translation>
    </message>
    <message>
        <source>Commands whose first line becomes a part of the fingerprint.</source>
        <translation>Polecenia, których pierwszy wiersz staje się częścią odcisku.</translation>
    </message>
    <message>
        <source>Git repositories to work on, each read as ${corpus.&lt;id&gt;}.</source>
        <translation>Repozytoria git do przetwarzania, dostępne jako ${corpus.&lt;id&gt;}.</translation>
    </message>
    <message>
        <source>The suites and the contenders.</source>
        <translation>Zestawy i zawodnicy.</translation>
    </message>
    <message>
        <source>A script for /bin/sh.</source>
        <translation>Skrypt dla /bin/sh.</translation>
    </message>
    <message>
        <source>A JSON Pointer into the answer, such as /sum. Empty means the whole answer.</source>
        <translation>Wskaźnik JSON do odpowiedzi, np. /sum. Pusty oznacza całą odpowiedź.</translation>
    </message>
    <message>
        <source>The value must equal this. Key order is ignored, and 100 equals 100.0.</source>
        <translation>Wartość musi być równa tej. Kolejność kluczy nie ma znaczenia, a 100 równa się 100.0.</translation>
    </message>
    <message>
        <source>Whether there must be a value at the pointer.</source>
        <translation>Czy pod wskaźnikiem musi być wartość.</translation>
    </message>
    <message>
        <source>A string must contain this text, or an array must have this element.</source>
        <translation>Napis musi zawierać ten tekst, a tablica ten element.</translation>
    </message>
    <message>
        <source>A string must match this regular expression somewhere.</source>
        <translation>Napis musi w dowolnym miejscu pasować do tego wyrażenia regularnego.</translation>
    </message>
    <message>
        <source>A number must not be below this.</source>
        <translation>Liczba nie może być mniejsza od tej.</translation>
    </message>
    <message>
        <source>A number must not be above this.</source>
        <translation>Liczba nie może być większa od tej.</translation>
    </message>
    <message>
        <source>The expected number.</source>
        <translation>Oczekiwana liczba.</translation>
    </message>
    <message>
        <source>The largest distance from it that passes.</source>
        <translation>Największe dopuszczalne odchylenie od niej.</translation>
    </message>
    <message>
        <source>A number must be within a tolerance of a value.</source>
        <translation>Liczba musi mieścić się w tolerancji wokół wartości.</translation>
    </message>
    <message>
        <source>The value must be the one that most contenders give, and at least two.</source>
        <translation>Wartość musi być tą, którą podaje większość zawodników, i co najmniej dwóch.</translation>
    </message>
    <message>
        <source>The contenders that this check applies to; by default all.</source>
        <translation>Zawodnicy, których dotyczy ten warunek; domyślnie wszyscy.</translation>
    </message>
    <message>
        <source>The name of the case, unique in the suite.</source>
        <translation>Nazwa przypadku, niepowtarzalna w zestawie.</translation>
    </message>
    <message>
        <source>What the contender is asked to do, in words.</source>
        <translation>Co zawodnik ma zrobić, opisane słowami.</translation>
    </message>
    <message>
        <source>Any JSON. A command reads its keys as ${input.&lt;key&gt;}.</source>
        <translation>Dowolny JSON. Polecenie czyta jego klucze jako ${input.&lt;key&gt;}.</translation>
    </message>
    <message>
        <source>The checks that an answer must pass.</source>
        <translation>Warunki, które odpowiedź musi spełnić.</translation>
    </message>
    <message>
        <source>The time limit of one sample of this case.</source>
        <translation>Limit czasu jednego pomiaru tego przypadku.</translation>
    </message>
    <message>
        <source>Names and values for filters, grouping and gates.</source>
        <translation>Nazwy i wartości do filtrów, grupowania i bramek.</translation>
    </message>
    <message>
        <source>Input files, whose content is hashed into the fingerprint.</source>
        <translation>Pliki wejściowe, których skrót wchodzi w skład odcisku.</translation>
    </message>
    <message>
        <source>One case per combination of these values, each read as ${matrix.&lt;key&gt;}.</source>
        <translation>Jeden przypadek na każdą kombinację tych wartości, dostępnych jako ${matrix.&lt;key&gt;}.</translation>
    </message>
    <message>
        <source>One case per matching file, read as ${input.file}. ** crosses folders.</source>
        <translation>Jeden przypadek na każdy pasujący plik, dostępny jako ${input.file}. ** obejmuje podfoldery.</translation>
    </message>
    <message>
        <source>Per contender, a command that replaces its own for this case.</source>
        <translation>Dla każdego zawodnika polecenie, które w tym przypadku zastępuje jego własne.</translation>
    </message>
    <message>
        <source>Why the case is not run: one reason for all, or one per contender.</source>
        <translation>Dlaczego przypadek nie jest uruchamiany: jeden powód dla wszystkich albo osobny dla każdego zawodnika.</translation>
    </message>
    <message>
        <source>Where the number stands in the answer.</source>
        <translation>Gdzie w odpowiedzi znajduje się liczba.</translation>
    </message>
    <message>
        <source>Its unit. ns, us, ms, s and bytes are scaled when shown.</source>
        <translation>Jej jednostka. ns, us, ms, s i bytes są skalowane przy wyświetlaniu.</translation>
    </message>
    <message>
        <source>Which direction wins.</source>
        <translation>Który kierunek wygrywa.</translation>
    </message>
    <message>
        <source>The number has no noise, so any difference counts.</source>
        <translation>Liczba jest wolna od szumu, więc liczy się każda różnica.</translation>
    </message>
    <message>
        <source>The cases to run.</source>
        <translation>Przypadki do uruchomienia.</translation>
    </message>
    <message>
        <source>Only cases with these labels.</source>
        <translation>Tylko przypadki z tymi etykietami.</translation>
    </message>
    <message>
        <source>The contenders to run.</source>
        <translation>Zawodnicy do uruchomienia.</translation>
    </message>
    <message>
        <source>Replaces the suite&apos;s repetitions.</source>
        <translation>Zastępuje liczbę powtórzeń z zestawu.</translation>
    </message>
    <message>
        <source>Replaces the suite&apos;s warm-up rounds.</source>
        <translation>Zastępuje liczbę rund rozgrzewki z zestawu.</translation>
    </message>
    <message>
        <source>The lowest share of samples that must pass in each case.</source>
        <translation>Najmniejszy odsetek pomiarów, które muszą być zaliczone w każdym przypadku.</translation>
    </message>
    <message>
        <source>How many times better than the rival each case must be.</source>
        <translation>Ile razy lepszy od rywala musi być wynik w każdym przypadku.</translation>
    </message>
    <message>
        <source>How many times better than the rival the geometric mean must be.</source>
        <translation>Ile razy lepsza od rywala musi być średnia geometryczna.</translation>
    </message>
    <message>
        <source>The rival of a speed-up.</source>
        <translation>Rywal, względem którego liczone jest przyspieszenie.</translation>
    </message>
    <message>
        <source>A label: one geometric mean is taken for each of its values.</source>
        <translation>Etykieta: dla każdej jej wartości liczona jest osobna średnia geometryczna.</translation>
    </message>
    <message>
        <source>The metric of a budget or a speed-up.</source>
        <translation>Metryka budżetu lub przyspieszenia.</translation>
    </message>
    <message>
        <source>No sample may be above this.</source>
        <translation>Żaden pomiar nie może być większy.</translation>
    </message>
    <message>
        <source>No sample may be below this.</source>
        <translation>Żaden pomiar nie może być mniejszy.</translation>
    </message>
    <message>
        <source>How much worse than the baseline or revision a case may be; 0.1 is 10%.</source>
        <translation>O ile gorszy od wzorca lub rewizji może być przypadek; 0.1 to 10%.</translation>
    </message>
    <message>
        <source>The metrics that a regression gate watches.</source>
        <translation>Metryki, których pilnuje bramka regresji.</translation>
    </message>
    <message>
        <source>The contenders that are judged; by default ours.</source>
        <translation>Oceniani zawodnicy; domyślnie nasz.</translation>
    </message>
    <message>
        <source>Always ai.wisent.probierz.benchmark.suite.v1.</source>
        <translation>Zawsze ai.wisent.probierz.benchmark.suite.v1.</translation>
    </message>
    <message>
        <source>The name under which the manifest declares this suite.</source>
        <translation>Nazwa, pod którą manifest deklaruje ten zestaw.</translation>
    </message>
    <message>
        <source>Raise it when the cases change. Runs are compared only within one version.</source>
        <translation>Zwiększ ją, gdy zmienią się przypadki. Przebiegi są porównywane tylko w obrębie jednej wersji.</translation>
    </message>
    <message>
        <source>Rounds per case, or &quot;auto&quot; to go on until the verdict is clear.</source>
        <translation>Liczba rund na przypadek albo &quot;auto&quot;, by kontynuować, aż werdykt będzie jasny.</translation>
    </message>
    <message>
        <source>Placeholders in a case&apos;s input, each with the environment variable that fills it.</source>
        <translation>Symbole zastępcze w danych przypadku, każdy ze zmienną środowiskową, która go wypełnia.</translation>
    </message>
    <message>
        <source>The tasks that every contender is given.</source>
        <translation>Zadania, które dostaje każdy zawodnik.</translation>
    </message>
    <message>
        <source>Uncounted rounds before each case. The first gives the cold figure.</source>
        <translation>Nieliczone rundy przed każdym przypadkiem. Pierwsza daje wynik na zimno.</translation>
    </message>
    <message>
        <source>The time limit of one sample; by default there is none.</source>
        <translation>Limit czasu jednego pomiaru; domyślnie go nie ma.</translation>
    </message>
    <message>
        <source>The contenders that this suite is for; by default all.</source>
        <translation>Zawodnicy, dla których jest ten zestaw; domyślnie wszyscy.</translation>
    </message>
    <message>
        <source>Checks that are added to every case.</source>
        <translation>Warunki dodawane do każdego przypadku.</translation>
    </message>
    <message>
        <source>Numbers that are read from each answer, by name.</source>
        <translation>Liczby odczytywane z każdej odpowiedzi, według nazw.</translation>
    </message>
    <message>
        <source>The metric that decides between contenders that are equally correct.</source>
        <translation>Metryka rozstrzygająca między zawodnikami o równej poprawności.</translation>
    </message>
    <message>
        <source>The smallest gap that counts; 0.02 is 2%.</source>
        <translation>Najmniejsza różnica, która się liczy; 0.02 to 2%.</translation>
    </message>
    <message>
        <source>Which samples keep their streams and output file.</source>
        <translation>Które pomiary zachowują swoje strumienie i plik wyjściowy.</translation>
    </message>
    <message>
        <source>Named selections, for --preset.</source>
        <translation>Nazwane wybory, dla --preset.</translation>
    </message>
    <message>
        <source>Conditions that decide the exit code of a run.</source>
        <translation>Warunki decydujące o kodzie wyjścia przebiegu.</translation>
    </message>
</context>
<context>
    <name>Gates</name>
    <message>
        <source>%1 has no sample.</source>
        <translation>%1 nie ma żadnego pomiaru.</translation>
    </message>
    <message>
        <source>Samples have no value for %1.</source>
        <translation>Pomiary nie mają wartości dla %1.</translation>
    </message>
    <message>
        <source>%1 passed only %2 of %3 rounds.</source>
        <translation>%1 zaliczył tylko %2 z %3 rund.</translation>
    </message>
    <message>
        <source>Some values are zero or negative, so their difference decides.</source>
        <translation>Część wartości jest zerowa lub ujemna, więc decyduje ich różnica.</translation>
    </message>
    <message>
        <source>Its input files differ from the baseline&apos;s.</source>
        <translation>Jego pliki wejściowe różnią się od plików wzorca.</translation>
    </message>
    <message>
        <source>The baseline has no figure for it.</source>
        <translation>Wzorzec nie ma dla niego wyniku.</translation>
    </message>
    <message>
        <source>The baseline&apos;s own interval is too wide; capture one with more rounds.</source>
        <translation>Przedział samego wzorca jest zbyt szeroki; zapisz wzorzec z większą liczbą rund.</translation>
    </message>
    <message>
        <source>%1 timed out, so this is only a bound.</source>
        <translation>%1 przekroczył limit czasu, więc to tylko ograniczenie.</translation>
    </message>
    <message>
        <source>passes at least %1% of the rounds of every case</source>
        <translation>zalicza co najmniej %1% rund każdego przypadku</translation>
    </message>
    <message>
        <source>at least %1× better than %2 in every case (%3)</source>
        <translation>co najmniej %1× lepszy niż %2 w każdym przypadku (%3)</translation>
    </message>
    <message>
        <source>at least %1× better than %2 overall (%3)</source>
        <translation>ogółem co najmniej %1× lepszy niż %2 (%3)</translation>
    </message>
    <message>
        <source>at least %1× better than %2 for each %3 (%4)</source>
        <translation>co najmniej %1× lepszy niż %2 dla każdej wartości %3 (%4)</translation>
    </message>
    <message>
        <source>baseline %1</source>
        <translation>wzorzec %1</translation>
    </message>
    <message>
        <source>a baseline</source>
        <translation>wzorzec</translation>
    </message>
    <message>
        <source>at most %1% worse than %2 (%3)</source>
        <translation>najwyżej o %1% gorszy niż %2 (%3)</translation>
    </message>
    <message>
        <source>There is nothing to compare with; run with --baseline or --against.</source>
        <translation>Nie ma z czym porównać; uruchom z --baseline lub --against.</translation>
    </message>
    <message>
        <source>Baseline %1 is a candidate that nobody has approved.</source>
        <translation>Wzorzec %1 jest kandydatem, którego nikt nie zatwierdził.</translation>
    </message>
    <message>
        <source>Nothing was compared, since these differ from baseline %1: %2.</source>
        <translation>Niczego nie porównano, bo od wzorca %1 różnią się: %2.</translation>
    </message>
    <message>
        <source>The run is partial.</source>
        <translation>Przebieg jest częściowy.</translation>
    </message>
    <message>
        <source>The run is not finished.</source>
        <translation>Przebieg nie jest zakończony.</translation>
    </message>
    <message>
        <source>No case of the run falls under this gate.</source>
        <translation>Żaden przypadek przebiegu nie podlega tej bramce.</translation>
    </message>
    <message>
        <source>Cases with a ratio: %1 of %2.</source>
        <translation>Przypadki z ilorazem: %1 z %2.</translation>
    </message>
    <message>
        <source>The baseline has this case, and the run does not.</source>
        <translation>Wzorzec ma ten przypadek, a przebieg nie.</translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>Suite</source>
        <translation>Zestaw</translation>
    </message>
    <message>
        <source>Suite version</source>
        <translation>Wersja zestawu</translation>
    </message>
    <message>
        <source>Suite hash</source>
        <translation>Skrót zestawu</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>Profil</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>Komputer</translation>
    </message>
    <message>
        <source>%1: revision</source>
        <translation>%1: rewizja</translation>
    </message>
    <message>
        <source>%1: program</source>
        <translation>%1: program</translation>
    </message>
    <message>
        <source>%1: arguments</source>
        <translation>%1: argumenty</translation>
    </message>
    <message>
        <source>Suite %1</source>
        <translation>Zestaw %1</translation>
    </message>
    <message>
        <source>%1 against baseline %2</source>
        <translation>%1 względem wzorca %2</translation>
    </message>
    <message>
        <source>The run is not finished, so its figures are provisional.</source>
        <translation>Przebieg nie jest zakończony, więc jego wyniki są wstępne.</translation>
    </message>
    <message>
        <source>The run is partial: cases or samples were left out.</source>
        <translation>Przebieg jest częściowy: pominięto przypadki lub pomiary.</translation>
    </message>
    <message>
        <source>Imported from %1: the samples are not paired, and their answers were never checked.</source>
        <translation>Zaimportowano z %1: pomiary nie są sparowane, a ich odpowiedzi nigdy nie sprawdzono.</translation>
    </message>
    <message>
        <source>Recorded by probierz in whole milliseconds: times 1 ms apart count as equal.</source>
        <translation>Zapisane przez probierz w pełnych milisekundach: czasy różniące się o 1 ms uchodzą za równe.</translation>
    </message>
    <message>
        <source>%1 cases ran at once, so their timings share caches and memory.</source>
        <translation>Przypadki działały równocześnie (po %1), więc dzieliły pamięć podręczną i operacyjną.</translation>
    </message>
    <message>
        <source>Run with uncommitted changes: %1.</source>
        <translation>Przebieg z niezatwierdzonymi zmianami: %1.</translation>
    </message>
    <message>
        <source>Noise: %1</source>
        <translation>Szum: %1</translation>
    </message>
    <message>
        <source>With fewer than 8 rounds, the intervals (≈) are a rule of thumb.</source>
        <translation>Przy mniej niż 8 rundach przedziały (≈) są tylko orientacyjne.</translation>
    </message>
    <message>
        <source>With fewer than 8 rounds, the intervals (≈) of %1 of %2 cases are a rule of thumb.</source>
        <translation>Przy mniej niż 8 rundach przedziały (≈) w %1 z %2 przypadków są tylko orientacyjne.</translation>
    </message>
    <message>
        <source>Flaky, passing a case in some rounds only: %1.</source>
        <translation>Niestabilni, zaliczający przypadek tylko w części rund: %1.</translation>
    </message>
    <message>
        <source>Times drifted during the run: %1 became %2 on %3. A warm-up or a quieter machine may help.</source>
        <translation>Czasy dryfowały w trakcie przebiegu: %1 stał się %2 w przypadku %3. Może pomóc rozgrzewka lub mniej obciążony komputer.</translation>
    </message>
    <message>
        <source>Drift of the machine between two runs is not in these intervals. --against avoids it by running both revisions in the same rounds.</source>
        <translation>Te przedziały nie obejmują dryfu komputera między dwoma przebiegami. --against go unika, uruchamiając obie rewizje w tych samych rundach.</translation>
    </message>
    <message>
        <source>Baseline: %1</source>
        <translation>Wzorzec: %1</translation>
    </message>
    <message>
        <source>Candidate: %1</source>
        <translation>Kandydat: %1</translation>
    </message>
    <message>
        <source>Cases whose input files differ are not compared.</source>
        <translation>Przypadki o różnych plikach wejściowych nie są porównywane.</translation>
    </message>
    <message>
        <source>Only in the baseline: %1.</source>
        <translation>Tylko we wzorcu: %1.</translation>
    </message>
    <message>
        <source>Only in the candidate: %1.</source>
        <translation>Tylko w kandydacie: %1.</translation>
    </message>
    <message>
        <source>wrong</source>
        <translation>błędny</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>nieudany</translation>
    </message>
    <message>
        <source>timed out</source>
        <translation>limit czasu</translation>
    </message>
    <message>
        <source>broken</source>
        <translation>awaria</translation>
    </message>
    <message>
        <source>level</source>
        <translation>na równi</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Zmiana</translation>
    </message>
    <message>
        <source>Candidate is</source>
        <translation>Kandydat jest</translation>
    </message>
    <message>
        <source>Interval</source>
        <translation>Przedział</translation>
    </message>
    <message>
        <source>What differs between the runs</source>
        <translation>Czym różnią się przebiegi</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>Wzorzec</translation>
    </message>
    <message>
        <source>Candidate</source>
        <translation>Kandydat</translation>
    </message>
    <message>
        <source>Changes in correctness</source>
        <translation>Zmiany poprawności</translation>
    </message>
    <message>
        <source>Case</source>
        <translation>Przypadek</translation>
    </message>
    <message>
        <source>Contender</source>
        <translation>Zawodnik</translation>
    </message>
    <message>
        <source>Cases: %1</source>
        <translation>Przypadki: %1</translation>
    </message>
    <message>
        <source>Geometric means</source>
        <translation>Średnie geometryczne</translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>Przypadki</translation>
    </message>
    <message>
        <source>History: %1, geometric mean of the cases</source>
        <translation>Historia: %1, średnia geometryczna przypadków</translation>
    </message>
    <message>
        <source>History: %1, case %2</source>
        <translation>Historia: %1, przypadek %2</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Przebieg</translation>
    </message>
    <message>
        <source>not comparable with the run before: %1</source>
        <translation>nieporównywalny z poprzednim przebiegiem: %1</translation>
    </message>
    <message>
        <source>from here on %1 is %2</source>
        <translation>odtąd %1 jest %2</translation>
    </message>
    <message>
        <source>Revision</source>
        <translation>Rewizja</translation>
    </message>
    <message>
        <source>Gates</source>
        <translation>Bramki</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Wynik</translation>
    </message>
    <message>
        <source>Gate</source>
        <translation>Bramka</translation>
    </message>
    <message>
        <source>Checks passed</source>
        <translation>Spełnione warunki</translation>
    </message>
    <message>
        <source>Left out, as unsupported or without the label: %1.</source>
        <translation>Pominięte jako nieobsługiwane lub bez etykiety: %1.</translation>
    </message>
    <message>
        <source>About %1 rounds would decide it.</source>
        <translation>Do rozstrzygnięcia potrzeba około %1 rund.</translation>
    </message>
    <message>
        <source>whole run</source>
        <translation>cały przebieg</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>Warunki</translation>
    </message>
    <message>
        <source>Checks that did not pass</source>
        <translation>Niespełnione warunki</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Warunek</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Wartość</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>Granica</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Powód</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nic</translation>
    </message>
    <message>
        <source>expected %1, found %2</source>
        <translation>oczekiwano %1, znaleziono %2</translation>
    </message>
    <message>
        <source>automatic, up to %1</source>
        <translation>automatycznie, do %1</translation>
    </message>
    <message>
        <source>; warm-up: %1</source>
        <translation>; rozgrzewka: %1</translation>
    </message>
    <message>
        <source>; shuffled with seed %1</source>
        <translation>; kolejność losowa, ziarno %1</translation>
    </message>
    <message>
        <source>Failures</source>
        <translation>Niepowodzenia</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Pomiary</translation>
    </message>
    <message>
        <source>First in case</source>
        <translation>Pierwszy raz w przypadku</translation>
    </message>
    <message>
        <source>Set-up costs</source>
        <translation>Koszty przygotowania</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Krok</translation>
    </message>
    <message>
        <source>Artifacts</source>
        <translation>Artefakty</translation>
    </message>
    <message>
        <source>Unsupported</source>
        <translation>Nieobsługiwane</translation>
    </message>
    <message>
        <source>Provenance</source>
        <translation>Pochodzenie</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Rozpoczęto</translation>
    </message>
    <message>
        <source>Recorded by</source>
        <translation>Zapisane przez</translation>
    </message>
    <message>
        <source>Regraded from</source>
        <translation>Oceniono ponownie z</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Rundy</translation>
    </message>
    <message>
        <source>Executor</source>
        <translation>Wykonawca</translation>
    </message>
    <message>
        <source>%1, %2 cores, %3 of memory, load %4</source>
        <translation>%1, rdzenie: %2, %3 pamięci, obciążenie %4</translation>
    </message>
    <message>
        <source>System</source>
        <translation>System</translation>
    </message>
    <message>
        <source>Medians of the samples that passed. Ratios pair the samples of each round; intervals are 95%.</source>
        <translation>Mediany zaliczonych pomiarów. Ilorazy łączą w pary pomiary z tej samej rundy; przedziały są 95-procentowe.</translation>
    </message>
    <message>
        <source>No case was passed by all, so each figure covers other cases: compare the ratios only.</source>
        <translation>Żadnego przypadku nie zaliczyli wszyscy, więc każda wartość obejmuje inne przypadki: porównuj tylko ilorazy.</translation>
    </message>
    <message>
        <source>Ours is</source>
        <translation>Nasz jest</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Ranking</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>Zaliczone</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Wygrane</translation>
    </message>
    <message>
        <source>Cold</source>
        <translation>Na zimno</translation>
    </message>
    <message>
        <source>%1 (ours)</source>
        <translation>%1 (nasz)</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Werdykt</translation>
    </message>
    <message>
        <source>n/a</source>
        <translation>nd.</translation>
    </message>
    <message>
        <source>Geometric means by label</source>
        <translation>Średnie geometryczne według etykiety</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Etykieta</translation>
    </message>
    <message>
        <source>Against %1</source>
        <translation>Względem %1</translation>
    </message>
    <message>
        <source>All metrics</source>
        <translation>Wszystkie metryki</translation>
    </message>
    <message>
        <source>Cold and warm</source>
        <translation>Na zimno i po rozgrzewce</translation>
    </message>
    <message>
        <source>Warm</source>
        <translation>Po rozgrzewce</translation>
    </message>
    <message>
        <source>Cold is the first warm-up round; warm is the median of the counted rounds.</source>
        <translation>Na zimno to pierwsza runda rozgrzewki; po rozgrzewce to mediana liczonych rund.</translation>
    </message>
    <message>
        <source>Only %1 of %2 rows are shown.</source>
        <translation>Pokazano tylko %1 z %2 wierszy.</translation>
    </message>
    <message>
        <source>%1 wins: %2.</source>
        <translation>%1 wygrywa: %2.</translation>
    </message>
    <message>
        <source>%1 loses: %2.</source>
        <translation>%1 przegrywa: %2.</translation>
    </message>
    <message>
        <source>%1 is %2.</source>
        <translation>%1 jest %2.</translation>
    </message>
    <message>
        <source>Too close to call: %1.</source>
        <translation>Zbyt mała różnica, by rozstrzygnąć: %1.</translation>
    </message>
    <message>
        <source>overall</source>
        <translation>ogółem</translation>
    </message>
    <message>
        <source>is level with %1 %2</source>
        <translation>%2 jest na równi z %1</translation>
    </message>
    <message>
        <source>is too close to %1 to call %2</source>
        <translation>%2 jest zbyt blisko %1, by rozstrzygnąć</translation>
    </message>
    <message>
        <source>is %1 than %2 %3</source>
        <translation>%3 jest %1 niż %2</translation>
    </message>
    <message>
        <source>There is no sample to judge.</source>
        <translation>Nie ma pomiaru do oceny.</translation>
    </message>
    <message>
        <source>%1 did not run, so there is no verdict on it.</source>
        <translation>%1 nie został uruchomiony, więc nie ma dla niego werdyktu.</translation>
    </message>
    <message>
        <source>Nobody passed, so there is no winner.</source>
        <translation>Nikt nie zaliczył, więc nie ma zwycięzcy.</translation>
    </message>
    <message>
        <source>%1 met no rival, and passed %2 of %3 samples.</source>
        <translation>%1 nie miał rywala i zaliczył %2 z %3 pomiarów.</translation>
    </message>
    <message>
        <source>%1 wins %2 of %3 cases</source>
        <translation>%1 wygrywa %2 z %3 przypadków</translation>
    </message>
    <message>
        <source>%1 lost</source>
        <translation>przegrane: %1</translation>
    </message>
    <message>
        <source>%1 tied</source>
        <translation>remisy: %1</translation>
    </message>
    <message>
        <source>%1 undecided</source>
        <translation>nierozstrzygnięte: %1</translation>
    </message>
    <message>
        <source>%1 unsolved</source>
        <translation>nierozwiązane: %1</translation>
    </message>
    <message>
        <source>%1 unopposed</source>
        <translation>bez rywala: %1</translation>
    </message>
    <message>
        <source>%1 not run</source>
        <translation>nieuruchomione: %1</translation>
    </message>
    <message>
        <source>%1 and %2.</source>
        <translation>%1 i %2.</translation>
    </message>
    <message>
        <source>The runs have no case and contender in common.</source>
        <translation>Przebiegi nie mają wspólnej pary przypadku i zawodnika.</translation>
    </message>
    <message>
        <source>%1 level</source>
        <translation>na równi: %1</translation>
    </message>
    <message>
        <source>%1 not compared</source>
        <translation>nieporównane: %1</translation>
    </message>
    <message>
        <source>%1 worse, %2 better%3; %4 changed in correctness.</source>
        <translation>Gorsze: %1, lepsze: %2%3; zmiany poprawności: %4.</translation>
    </message>
    <message>
        <source>This run has no gates.</source>
        <translation>Ten przebieg nie ma bramek.</translation>
    </message>
    <message>
        <source>Gates: %1.</source>
        <translation>Bramki – %1.</translation>
    </message>
    <message>
        <source>%1 failed</source>
        <translation>niezaliczone: %1</translation>
    </message>
    <message>
        <source>%1 passed</source>
        <translation>zaliczone: %1</translation>
    </message>
    <message>
        <source>Wall time</source>
        <translation>Czas rzeczywisty</translation>
    </message>
    <message>
        <source>User time</source>
        <translation>Czas użytkownika</translation>
    </message>
    <message>
        <source>System time</source>
        <translation>Czas systemowy</translation>
    </message>
    <message>
        <source>Peak memory (largest process)</source>
        <translation>Szczyt pamięci (największy proces)</translation>
    </message>
    <message>
        <source>Output size</source>
        <translation>Rozmiar wyjścia</translation>
    </message>
    <message>
        <source>Tokens (proxy)</source>
        <translation>Tokeny (przybliżenie)</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Kroki</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>Tokeny</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Koszt</translation>
    </message>
    <message>
        <source>%1 faster</source>
        <translation>%1 szybszy</translation>
    </message>
    <message>
        <source>%1 slower</source>
        <translation>%1 wolniejszy</translation>
    </message>
    <message>
        <source>%1 smaller</source>
        <translation>%1 mniejszy</translation>
    </message>
    <message>
        <source>%1 larger</source>
        <translation>%1 większy</translation>
    </message>
    <message>
        <source>%1 better</source>
        <translation>%1 lepszy</translation>
    </message>
    <message>
        <source>%1 worse</source>
        <translation>%1 gorszy</translation>
    </message>
    <message>
        <source>nobody passed</source>
        <translation>nikt nie zaliczył</translation>
    </message>
    <message>
        <source>%1 did not run</source>
        <translation>%1 nie został uruchomiony</translation>
    </message>
    <message>
        <source>no rival ran</source>
        <translation>nie uruchomiono żadnego rywala</translation>
    </message>
    <message>
        <source>better</source>
        <translation>lepszy</translation>
    </message>
    <message>
        <source>passes more often than %1</source>
        <translation>zalicza częściej niż %1</translation>
    </message>
    <message>
        <source>%1 than %2</source>
        <translation>%1 niż %2</translation>
    </message>
    <message>
        <source>%1 passes more often</source>
        <translation>%1 zalicza częściej</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation>%1 jest %2</translation>
    </message>
    <message>
        <source>level with %1</source>
        <translation>na równi z %1</translation>
    </message>
    <message>
        <source>%1 leads; more rounds may settle it</source>
        <translation>%1 prowadzi; więcej rund może to rozstrzygnąć</translation>
    </message>
    <message>
        <source>lost</source>
        <translation>przegrany</translation>
    </message>
    <message>
        <source>unsolved</source>
        <translation>nierozwiązany</translation>
    </message>
    <message>
        <source>undecided</source>
        <translation>nierozstrzygnięty</translation>
    </message>
    <message>
        <source>tied</source>
        <translation>remis</translation>
    </message>
    <message>
        <source>absent</source>
        <translation>nieobecny</translation>
    </message>
    <message>
        <source>unopposed</source>
        <translation>bez rywala</translation>
    </message>
    <message>
        <source>won</source>
        <translation>wygrany</translation>
    </message>
    <message>
        <source>passed</source>
        <translation>zaliczony</translation>
    </message>
    <message>
        <source>worse</source>
        <translation>gorszy</translation>
    </message>
    <message>
        <source>not compared</source>
        <translation>nieporównany</translation>
    </message>
    <message>
        <source>newly failing</source>
        <translation>przestał zaliczać</translation>
    </message>
    <message>
        <source>passes less often</source>
        <translation>zalicza rzadziej</translation>
    </message>
    <message>
        <source>passes more often</source>
        <translation>zalicza częściej</translation>
    </message>
    <message>
        <source>fixed</source>
        <translation>naprawiony</translation>
    </message>
    <message>
        <source>same</source>
        <translation>bez zmian</translation>
    </message>
    <message>
        <source>Plain means over the cases, since medians are zero or negative. A ratio covers only cases with positive values.</source>
        <translation>Średnie arytmetyczne z przypadków, bo mediany są zerowe lub ujemne. Iloraz obejmuje tylko przypadki o dodatnich wartościach.</translation>
    </message>
    <message>
        <source>Geometric means over the cases. Ratios pair the samples of each round; intervals are 95%.</source>
        <translation>Średnie geometryczne z przypadków. Ilorazy łączą w pary pomiary z tej samej rundy; przedziały są 95-procentowe.</translation>
    </message>
    <message>
        <source>Geometric means over the cases that all have a figure for: %1 of %2. A ratio covers all cases that both sides passed; intervals are 95%.</source>
        <translation>Średnie geometryczne z przypadków, dla których wszyscy mają wynik: %1 z %2. Iloraz obejmuje wszystkie przypadki zaliczone przez obie strony; przedziały są 95-procentowe.</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Zakres</translation>
    </message>
    <message>
        <source>Ours better by</source>
        <translation>Nasz lepszy o</translation>
    </message>
    <message>
        <source>The last column is the 95% interval against the rival that decides the verdict; below 1× ours is worse.</source>
        <translation>Ostatnia kolumna to przedział 95% względem rywala, który decyduje o werdykcie; poniżej 1× nasz jest gorszy.</translation>
    </message>
    <message>
        <source>in the one comparable case</source>
        <translation>w jedynym porównywalnym przypadku</translation>
    </message>
    <message>
        <source>across the %1 comparable cases</source>
        <translation>w %1 porównywalnych przypadkach</translation>
    </message>
    <message>
        <source>the same</source>
        <translation>taki sam</translation>
    </message>
    <message>
        <source>the answers have no value for %1</source>
        <translation>odpowiedzi nie mają wartości dla %1</translation>
    </message>
    <message>
        <source>%1 gives no value for %2</source>
        <translation>%1 nie podaje wartości dla %2</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 i jeszcze %2</translation>
    </message>
    <message>
        <source>Cases in each mean: %1.</source>
        <translation>Przypadki w każdej średniej: %1.</translation>
    </message>
</context>
<context>
    <name>ResultCharts</name>
    <message>
        <source>Contender</source>
        <translation>Zawodnik</translation>
    </message>
    <message>
        <source>The first %1 of %2 contenders.</source>
        <translation>Pierwszych %1 z %2 zawodników.</translation>
    </message>
    <message>
        <source>Who is correct?</source>
        <translation>Kto odpowiada poprawnie?</translation>
    </message>
    <message>
        <source>Share of samples</source>
        <translation>Odsetek pomiarów</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 z %L2</translation>
    </message>
    <message>
        <source>Imported samples count as passed, but their answers were never checked.</source>
        <translation>Zaimportowane pomiary uchodzą za zaliczone, ale ich odpowiedzi nigdy nie sprawdzono.</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Mediana</translation>
    </message>
    <message>
        <source>%1, cold %2</source>
        <translation>%1, na zimno %2</translation>
    </message>
    <message>
        <source>Cases: %L1</source>
        <translation>Przypadki: %L1</translation>
    </message>
    <message>
        <source>No case was passed by all, so each bar covers other cases and they cannot be compared.</source>
        <translation>Żadnego przypadku nie zaliczyli wszyscy, więc każdy słupek obejmuje inne przypadki i nie można ich porównywać.</translation>
    </message>
    <message>
        <source>How much better is %1, and how surely?</source>
        <translation>O ile lepszy jest %1 i z jaką pewnością?</translation>
    </message>
    <message>
        <source>%1: right of 1×, ours is better</source>
        <translation>%1: na prawo od 1× nasz jest lepszy</translation>
    </message>
    <message>
        <source>Rival</source>
        <translation>Rywal</translation>
    </message>
    <message>
        <source>How noisy is this case?</source>
        <translation>Jak duży jest szum w tym przypadku?</translation>
    </message>
    <message>
        <source>Is there drift?</source>
        <translation>Czy występuje dryf?</translation>
    </message>
    <message>
        <source>Order of execution</source>
        <translation>Kolejność wykonania</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Runda %1</translation>
    </message>
    <message>
        <source>How does %1 scale with %2?</source>
        <translation>Jak %1 skaluje się wraz z %2?</translation>
    </message>
    <message>
        <source>The first %1 of %2 lines.</source>
        <translation>Pierwsze %1 z %2 linii.</translation>
    </message>
    <message>
        <source>Geometric mean of the medians</source>
        <translation>Średnia geometryczna median</translation>
    </message>
</context>
<context>
    <name>Sample</name>
    <message>
        <source>passed</source>
        <translation>zaliczony</translation>
    </message>
    <message>
        <source>wrong</source>
        <translation>błędny</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>nieudany</translation>
    </message>
    <message>
        <source>broken</source>
        <translation>awaria</translation>
    </message>
    <message>
        <source>timed out</source>
        <translation>limit czasu</translation>
    </message>
    <message>
        <source>skipped</source>
        <translation>pominięty</translation>
    </message>
    <message>
        <source>warm-up %1</source>
        <translation>rozgrzewka %1</translation>
    </message>
    <message>
        <source>round %1</source>
        <translation>runda %1</translation>
    </message>
</context>
<context>
    <name>SampleStory</name>
    <message>
        <source>Imported from %1; its answer was never checked.</source>
        <translation>Zaimportowano z %1; odpowiedzi nigdy nie sprawdzono.</translation>
    </message>
    <message>
        <source>Why it broke</source>
        <translation>Przyczyna awarii</translation>
    </message>
    <message>
        <source>Why it was not verified</source>
        <translation>Dlaczego weryfikacja się nie powiodła</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Błąd</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Odpowiedź</translation>
    </message>
    <message>
        <source>The whole answer</source>
        <translation>Cała odpowiedź</translation>
    </message>
    <message>
        <source>At %1</source>
        <translation>W %1</translation>
    </message>
    <message>
        <source>expected: %1</source>
        <translation>oczekiwano: %1</translation>
    </message>
    <message>
        <source>found: %1</source>
        <translation>znaleziono: %1</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nic</translation>
    </message>
    <message>
        <source>Streams</source>
        <translation>Strumienie</translation>
    </message>
    <message>
        <source>Not kept. To keep them, set keepOutputs to all.</source>
        <translation>Nie zachowano. Aby je zachować, ustaw keepOutputs na all.</translation>
    </message>
    <message>
        <source>%1 on %2, %3</source>
        <translation>%1 w przypadku %2, %3</translation>
    </message>
</context>
<context>
    <name>contend::ui::AnswerModel</name>
    <message>
        <source>Assert that the answer has this value</source>
        <translation>Wymagaj, by odpowiedź miała tę wartość</translation>
    </message>
    <message>
        <source>Assert</source>
        <translation>Wymagaj</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Odpowiedź</translation>
    </message>
    <message>
        <source>1 key</source>
        <translation>1 klucz</translation>
    </message>
    <message>
        <source>1 item</source>
        <translation>1 element</translation>
    </message>
    <message numerus="yes">
        <source>%n keys</source>
        <translation>
            <numerusform>%n klucz</numerusform>
            <numerusform>%n klucze</numerusform>
            <numerusform>%n kluczy</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n items</source>
        <translation>
            <numerusform>%n element</numerusform>
            <numerusform>%n elementy</numerusform>
            <numerusform>%n elementów</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>contend::ui::AuthorPage</name>
    <message>
        <source>&amp;Save all</source>
        <translation>&amp;Zapisz wszystko</translation>
    </message>
    <message>
        <source>New &amp;case</source>
        <translation>Nowy &amp;przypadek</translation>
    </message>
    <message>
        <source>New s&amp;uite…</source>
        <translation>Nowy ze&amp;staw…</translation>
    </message>
    <message>
        <source>New con&amp;tender</source>
        <translation>Nowy za&amp;wodnik</translation>
    </message>
    <message>
        <source>New contender scr&amp;ipt…</source>
        <translation>Nowy sk&amp;rypt zawodnika…</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Cofnij</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Ponów</translation>
    </message>
    <message>
        <source>Try this case</source>
        <translation>Wypróbuj przypadek</translation>
    </message>
    <message>
        <source>&amp;Find and replace</source>
        <translation>&amp;Znajdź i zamień</translation>
    </message>
    <message>
        <source>Find next</source>
        <translation>Znajdź następne</translation>
    </message>
    <message>
        <source>&amp;Complete</source>
        <translation>Uz&amp;upełnij</translation>
    </message>
    <message>
        <source>Next &amp;problem</source>
        <translation>&amp;Następny problem</translation>
    </message>
    <message>
        <source>Previous problem</source>
        <translation>Poprzedni problem</translation>
    </message>
    <message>
        <source>&amp;Quick fix</source>
        <translation>&amp;Szybka poprawka</translation>
    </message>
    <message>
        <source>Next pane</source>
        <translation>Następny panel</translation>
    </message>
    <message>
        <source>Stop the trial</source>
        <translation>Zatrzymaj próbę</translation>
    </message>
    <message>
        <source>The contender&apos;s program is %1.</source>
        <translation>Program zawodnika to %1.</translation>
    </message>
    <message>
        <source>Case %1 is no longer in the suite.</source>
        <translation>Przypadku %1 nie ma już w zestawie.</translation>
    </message>
    <message>
        <source>Problems and trial</source>
        <translation>Problemy i próba</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Edycja</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Problemy</translation>
    </message>
    <message>
        <source>Trial</source>
        <translation>Próba</translation>
    </message>
    <message>
        <source>Problems (%1)</source>
        <translation>Problemy (%1)</translation>
    </message>
    <message>
        <source>Unsaved edits</source>
        <translation>Niezapisane zmiany</translation>
    </message>
    <message>
        <source>Save the edits to %1?</source>
        <translation>Zapisać zmiany w %1?</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Zapisz</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Odrzuć</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Anuluj</translation>
    </message>
</context>
<context>
    <name>contend::ui::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>Ukryj</translation>
    </message>
</context>
<context>
    <name>contend::ui::BaselineButton</name>
    <message>
        <source>Baseline</source>
        <translation>Wzorzec</translation>
    </message>
    <message>
        <source>Capture this run as a baseline…</source>
        <translation>Zapisz ten przebieg jako wzorzec…</translation>
    </message>
    <message>
        <source>%1, approved (%2, %3)</source>
        <translation>%1, zatwierdzony (%2, %3)</translation>
    </message>
    <message>
        <source>Approve %1 (%2, %3)</source>
        <translation>Zatwierdź %1 (%2, %3)</translation>
    </message>
    <message>
        <source>Capture a baseline</source>
        <translation>Zapisz wzorzec</translation>
    </message>
    <message>
        <source>Name of the baseline:</source>
        <translation>Nazwa wzorca:</translation>
    </message>
    <message>
        <source>Wrote the candidate %1. Gates use it once it is approved.</source>
        <translation>Zapisano kandydata %1. Bramki użyją go po zatwierdzeniu.</translation>
    </message>
    <message>
        <source>Approve</source>
        <translation>Zatwierdź</translation>
    </message>
    <message>
        <source>Approved %1. Commit it, so that others run against it too.</source>
        <translation>Zatwierdzono %1. Dodaj plik do repozytorium, by inni też się z nim porównywali.</translation>
    </message>
</context>
<context>
    <name>contend::ui::CasesTab</name>
    <message>
        <source>Show its samples</source>
        <translation>Pokaż pomiary</translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>Przypadki</translation>
    </message>
    <message>
        <source>The chosen case</source>
        <translation>Wybrany przypadek</translation>
    </message>
</context>
<context>
    <name>contend::ui::ChangesTab</name>
    <message>
        <source>%1 on %2</source>
        <translation>%1 w przypadku %2</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Przebieg</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>Wzorzec</translation>
    </message>
    <message>
        <source>Candidate</source>
        <translation>Kandydat</translation>
    </message>
    <message>
        <source>Further lines: %L1</source>
        <translation>Dalsze wiersze: %L1</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Zmiany</translation>
    </message>
    <message>
        <source>How the answer changed</source>
        <translation>Jak zmieniła się odpowiedź</translation>
    </message>
</context>
<context>
    <name>contend::ui::ChartCard</name>
    <message>
        <source>Show as a table</source>
        <translation>Pokaż jako tabelę</translation>
    </message>
    <message>
        <source>Save as PNG or SVG</source>
        <translation>Zapisz jako PNG lub SVG</translation>
    </message>
    <message>
        <source>Save the chart</source>
        <translation>Zapisz wykres</translation>
    </message>
    <message>
        <source>PNG image</source>
        <translation>Obraz PNG</translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation>Rysunek SVG</translation>
    </message>
    <message>
        <source>The chart as a table</source>
        <translation>Wykres jako tabela</translation>
    </message>
</context>
<context>
    <name>contend::ui::ChartView</name>
    <message>
        <source>No passed sample gives a figure to draw.</source>
        <translation>Żaden zaliczony pomiar nie daje wartości do narysowania.</translation>
    </message>
</context>
<context>
    <name>contend::ui::ChoiceList</name>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 z %L2</translation>
    </message>
</context>
<context>
    <name>contend::ui::ComparePage</name>
    <message>
        <source>Swap the baseline and the candidate</source>
        <translation>Zamień wzorzec z kandydatem</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>Wzorzec</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Zmiany</translation>
    </message>
    <message>
        <source>Overall</source>
        <translation>Ogółem</translation>
    </message>
    <message>
        <source>What differs</source>
        <translation>Różnice</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historia</translation>
    </message>
    <message>
        <source>Runs to compare</source>
        <translation>Do porównania</translation>
    </message>
    <message>
        <source>%1 was left out: %2</source>
        <translation>Pominięto %1: %2</translation>
    </message>
    <message>
        <source>Choose two runs</source>
        <translation>Wybierz dwa przebiegi</translation>
    </message>
    <message>
        <source>Choose one more run</source>
        <translation>Wybierz jeszcze jeden przebieg</translation>
    </message>
    <message>
        <source>Tick them on the left, or drop run files here. Exports of hyperfine and Google Benchmark work too.</source>
        <translation>Zaznacz je po lewej albo upuść tu pliki przebiegów. Działają też eksporty z hyperfine i Google Benchmark.</translation>
    </message>
    <message>
        <source>Reading the runs…</source>
        <translation>Wczytywanie przebiegów…</translation>
    </message>
    <message>
        <source>A run cannot be read</source>
        <translation>Nie można odczytać przebiegu</translation>
    </message>
    <message>
        <source>Open run files…</source>
        <translation>Otwórz pliki przebiegów…</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Pokaż</translation>
    </message>
    <message>
        <source>These runs cannot be compared</source>
        <translation>Tych przebiegów nie można porównać</translation>
    </message>
    <message>
        <source>Candidate</source>
        <translation>Kandydat</translation>
    </message>
    <message>
        <source>Views of the comparison</source>
        <translation>Widoki porównania</translation>
    </message>
    <message>
        <source>What differs between these runs: %1</source>
        <translation>Czym różnią się te przebiegi: %1</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 względem %2</translation>
    </message>
</context>
<context>
    <name>contend::ui::CompletionPopup</name>
    <message>
        <source>Completions</source>
        <translation>Podpowiedzi</translation>
    </message>
</context>
<context>
    <name>contend::ui::EditorPane</name>
    <message>
        <source>Read again</source>
        <translation>Wczytaj ponownie</translation>
    </message>
    <message>
        <source>%1 does not exist. Saving creates it.</source>
        <translation>Plik %1 nie istnieje. Zapisanie go utworzy.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Zapisz</translation>
    </message>
    <message>
        <source>%1 has changed on disk while you were editing it.</source>
        <translation>Plik %1 zmienił się na dysku w trakcie edycji.</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Wczytaj z dysku</translation>
    </message>
    <message>
        <source>Keep my edits</source>
        <translation>Zachowaj moje zmiany</translation>
    </message>
    <message>
        <source>Your edits are still here.</source>
        <translation>Twoje zmiany nie przepadły.</translation>
    </message>
    <message>
        <source>Save again</source>
        <translation>Zapisz ponownie</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Plik</translation>
    </message>
    <message>
        <source>Place of the caret</source>
        <translation>Położenie kursora</translation>
    </message>
    <message>
        <source>Spread over lines</source>
        <translation>Rozbij na wiersze</translation>
    </message>
    <message>
        <source>Very long lines are shown broken, and saved as they were. The layout is no part of a suite&apos;s hash.</source>
        <translation>Bardzo długie wiersze są wyświetlane z podziałem, a zapisywane tak, jak były. Układ tekstu nie wpływa na skrót zestawu.</translation>
    </message>
</context>
<context>
    <name>contend::ui::EntryRow</name>
    <message>
        <source>Kind of value</source>
        <translation>Rodzaj wartości</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Usuń</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Usuń %1</translation>
    </message>
</context>
<context>
    <name>contend::ui::ExportButton</name>
    <message>
        <source>Export…</source>
        <translation>Eksportuj…</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>Strona WWW</translation>
    </message>
    <message>
        <source>Markdown</source>
        <translation>Markdown</translation>
    </message>
    <message>
        <source>CSV, a row for each sample</source>
        <translation>CSV, wiersz na każdy pomiar</translation>
    </message>
    <message>
        <source>JUnit XML</source>
        <translation>JUnit XML</translation>
    </message>
    <message>
        <source>JSON</source>
        <translation>JSON</translation>
    </message>
    <message>
        <source>Export a report</source>
        <translation>Eksportuj raport</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Zapisano %1</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Otwórz</translation>
    </message>
</context>
<context>
    <name>contend::ui::FindBar</name>
    <message>
        <source>Previous match</source>
        <translation>Poprzednie trafienie</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>Następne trafienie</translation>
    </message>
    <message>
        <source>Replace all</source>
        <translation>Zamień wszystkie</translation>
    </message>
    <message>
        <source>Close the search</source>
        <translation>Zamknij wyszukiwanie</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 z %2</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Znajdź</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>Zamień na</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Trafienia</translation>
    </message>
</context>
<context>
    <name>contend::ui::FocusPicker</name>
    <message>
        <source>All cases</source>
        <translation>Wszystkie przypadki</translation>
    </message>
    <message>
        <source>Metric</source>
        <translation>Metryka</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Etykieta</translation>
    </message>
</context>
<context>
    <name>contend::ui::FormPane</name>
    <message>
        <source>Form</source>
        <translation>Formularz</translation>
    </message>
    <message>
        <source>Suite %1</source>
        <translation>Zestaw %1</translation>
    </message>
    <message>
        <source>Manifest</source>
        <translation>Manifest</translation>
    </message>
    <message>
        <source>Case %1</source>
        <translation>Przypadek %1</translation>
    </message>
    <message>
        <source>Contender %1</source>
        <translation>Zawodnik %1</translation>
    </message>
    <message>
        <source>The form waits until the text can be read again.</source>
        <translation>Formularz czeka, aż tekst znów da się odczytać.</translation>
    </message>
    <message>
        <source>Subject of the form</source>
        <translation>Przedmiot formularza</translation>
    </message>
</context>
<context>
    <name>contend::ui::Headline</name>
    <message>
        <source>Verdict</source>
        <translation>Werdykt</translation>
    </message>
</context>
<context>
    <name>contend::ui::HistoryTab</name>
    <message>
        <source>%1 changed</source>
        <translation>%1 się zmienił</translation>
    </message>
    <message>
        <source>When did it change?</source>
        <translation>Kiedy nastąpiła zmiana?</translation>
    </message>
    <message>
        <source>Runs, oldest first</source>
        <translation>Przebiegi, od najstarszego</translation>
    </message>
    <message>
        <source>not comparable across</source>
        <translation>granica porównywalności</translation>
    </message>
    <message>
        <source>Click two points to compare their runs. A dashed line with a ratio marks a lasting change.</source>
        <translation>Kliknij dwa punkty, by porównać ich przebiegi. Linia przerywana z ilorazem oznacza trwałą zmianę.</translation>
    </message>
    <message>
        <source>Reading the runs…</source>
        <translation>Wczytywanie przebiegów…</translation>
    </message>
    <message>
        <source>All cases</source>
        <translation>Wszystkie przypadki</translation>
    </message>
    <message>
        <source>The run of %1 is chosen. Click another to compare the two.</source>
        <translation>Wybrano przebieg z %1. Kliknij inny, by je porównać.</translation>
    </message>
    <message>
        <source>Case</source>
        <translation>Przypadek</translation>
    </message>
    <message>
        <source>The trend breaks too often to draw it all; contend history lists every run.</source>
        <translation>Trend urywa się zbyt często, by narysować go w całości; contend history wymienia wszystkie przebiegi.</translation>
    </message>
</context>
<context>
    <name>contend::ui::ItemsEditor</name>
    <message>
        <source>Name</source>
        <translation>Nazwa</translation>
    </message>
    <message numerus="yes">
        <source>%n in the outline</source>
        <translation>
            <numerusform>%n w konspekcie</numerusform>
            <numerusform>%n w konspekcie</numerusform>
            <numerusform>%n w konspekcie</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more in the text</source>
        <translation>
            <numerusform>jeszcze %n w tekście</numerusform>
            <numerusform>jeszcze %n w tekście</numerusform>
            <numerusform>jeszcze %n w tekście</numerusform>
        </translation>
    </message>
    <message>
        <source>Add to %1</source>
        <translation>Dodaj do %1</translation>
    </message>
</context>
<context>
    <name>contend::ui::LiveView</name>
    <message>
        <source>Provisional standings</source>
        <translation>Wstępny ranking</translation>
    </message>
    <message>
        <source>They appear when the first round has ended.</source>
        <translation>Pojawi się po zakończeniu pierwszej rundy.</translation>
    </message>
    <message>
        <source>Provisional verdict</source>
        <translation>Wstępny werdykt</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Ranking</translation>
    </message>
</context>
<context>
    <name>contend::ui::MainWindow</name>
    <message>
        <source>%1 holds no project.</source>
        <translation>%1 nie zawiera projektu.</translation>
    </message>
    <message>
        <source>Start one here…</source>
        <translation>Utwórz go tutaj…</translation>
    </message>
    <message>
        <source>Stop the run before you open another project.</source>
        <translation>Zatrzymaj przebieg, zanim otworzysz inny projekt.</translation>
    </message>
    <message>
        <source>Open a project</source>
        <translation>Otwórz projekt</translation>
    </message>
    <message>
        <source>Runs and exports</source>
        <translation>Przebiegi i eksporty</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Wszystkie pliki</translation>
    </message>
    <message>
        <source>Open run files</source>
        <translation>Otwórz pliki przebiegów</translation>
    </message>
    <message>
        <source>A run is going</source>
        <translation>Trwa przebieg</translation>
    </message>
    <message>
        <source>Stop the run and close? It can be resumed later.</source>
        <translation>Zatrzymać przebieg i zamknąć? Można go później wznowić.</translation>
    </message>
    <message>
        <source>Stop and close</source>
        <translation>Zatrzymaj i zamknij</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Plik</translation>
    </message>
    <message>
        <source>&amp;New project…</source>
        <translation>&amp;Nowy projekt…</translation>
    </message>
    <message>
        <source>&amp;Open a project…</source>
        <translation>&amp;Otwórz projekt…</translation>
    </message>
    <message>
        <source>&amp;Recent projects</source>
        <translation>Os&amp;tatnie projekty</translation>
    </message>
    <message>
        <source>Try an &amp;example…</source>
        <translation>W&amp;ypróbuj przykład…</translation>
    </message>
    <message>
        <source>Open run &amp;files…</source>
        <translation>Otwórz p&amp;liki przebiegów…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>Za&amp;kończ</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Edycja</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>P&amp;rzebieg</translation>
    </message>
    <message>
        <source>&amp;Run the suite</source>
        <translation>&amp;Uruchom zestaw</translation>
    </message>
    <message>
        <source>&amp;Stop the run</source>
        <translation>&amp;Zatrzymaj przebieg</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Pomo&amp;c</translation>
    </message>
    <message>
        <source>&amp;About Contend</source>
        <translation>O programie &amp;Contend</translation>
    </message>
    <message>
        <source>About Contend</source>
        <translation>O programie Contend</translation>
    </message>
    <message>
        <source>Write and run benchmark suites, and see who wins and how surely.</source>
        <translation>Pisz i uruchamiaj zestawy testów wydajności i sprawdzaj, kto wygrywa i z jaką pewnością.</translation>
    </message>
    <message>
        <source>Free software under the GNU General Public License, version 3.</source>
        <translation>Wolne oprogramowanie na licencji GNU General Public License w wersji 3.</translation>
    </message>
    <message>
        <source>About &amp;Qt</source>
        <translation>O &amp;Qt</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>Jeszcze żadnych</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Widok</translation>
    </message>
    <message>
        <source>Author</source>
        <comment>page</comment>
        <translation>Edycja</translation>
    </message>
    <message>
        <source>Run</source>
        <comment>page</comment>
        <translation>Przebieg</translation>
    </message>
    <message>
        <source>Results</source>
        <comment>page</comment>
        <translation>Wyniki</translation>
    </message>
    <message>
        <source>Compare</source>
        <comment>page</comment>
        <translation>Porównanie</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Motyw</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Jak w systemie</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Jasny</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Ciemny</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Język</translation>
    </message>
    <message>
        <source>The language changes when Contend is started again.</source>
        <translation>Język zmieni się po ponownym uruchomieniu programu Contend.</translation>
    </message>
</context>
<context>
    <name>contend::ui::NewProjectDialog</name>
    <message>
        <source>New project</source>
        <translation>Nowy projekt</translation>
    </message>
    <message>
        <source>A starter project</source>
        <translation>Projekt startowy</translation>
    </message>
    <message>
        <source>Example: %1</source>
        <translation>Przykład: %1</translation>
    </message>
    <message>
        <source>Choose a folder</source>
        <translation>Wybierz folder</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Utwórz</translation>
    </message>
    <message>
        <source>One suite and two contenders. It runs as it is.</source>
        <translation>Jeden zestaw i dwóch zawodników. Działa bez zmian.</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Folder</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>Szablon</translation>
    </message>
</context>
<context>
    <name>contend::ui::OutlineModel</name>
    <message>
        <source>Contenders</source>
        <translation>Zawodnicy</translation>
    </message>
    <message>
        <source>(no id)</source>
        <translation>(bez identyfikatora)</translation>
    </message>
    <message>
        <source>ours</source>
        <translation>nasz</translation>
    </message>
    <message>
        <source>edited</source>
        <translation>zmieniony</translation>
    </message>
</context>
<context>
    <name>contend::ui::OutlinePane</name>
    <message>
        <source>Filter</source>
        <translation>Filtr</translation>
    </message>
    <message>
        <source>&amp;Duplicate</source>
        <translation>Powi&amp;el</translation>
    </message>
    <message>
        <source>Re&amp;name</source>
        <translation>Z&amp;mień nazwę</translation>
    </message>
    <message>
        <source>Re&amp;move</source>
        <translation>Usu&amp;ń</translation>
    </message>
    <message>
        <source>Add a case, contender or suite</source>
        <translation>Dodaj przypadek, zawodnika lub zestaw</translation>
    </message>
    <message>
        <source>Contenders, suites and cases</source>
        <translation>Zawodnicy, zestawy i przypadki</translation>
    </message>
    <message>
        <source>No suite yet</source>
        <translation>Brak zestawu</translation>
    </message>
    <message>
        <source>A suite holds the cases that each contender is given.</source>
        <translation>Zestaw zawiera przypadki, które dostaje każdy zawodnik.</translation>
    </message>
    <message>
        <source>New suite…</source>
        <translation>Nowy zestaw…</translation>
    </message>
</context>
<context>
    <name>contend::ui::ProblemNotes</name>
    <message>
        <source>Apply the fix</source>
        <translation>Zastosuj poprawkę</translation>
    </message>
</context>
<context>
    <name>contend::ui::ProblemsPane</name>
    <message>
        <source>No problems in the manifest or its suites.</source>
        <translation>Brak problemów w manifeście i jego zestawach.</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Problemy</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Wskazówka</translation>
    </message>
</context>
<context>
    <name>contend::ui::RecordEditor</name>
    <message>
        <source>Add a setting</source>
        <translation>Dodaj ustawienie</translation>
    </message>
    <message>
        <source>Replace %1</source>
        <translation>Zastąp %1</translation>
    </message>
</context>
<context>
    <name>contend::ui::Remarks</name>
    <message>
        <source>Show fewer</source>
        <translation>Pokaż mniej</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>Jeszcze %1</translation>
    </message>
</context>
<context>
    <name>contend::ui::ResultsPage</name>
    <message>
        <source>Past runs</source>
        <translation>Wcześniejsze przebiegi</translation>
    </message>
    <message>
        <source>Choose a run</source>
        <translation>Wybierz przebieg</translation>
    </message>
    <message>
        <source>Past runs are listed on the left.</source>
        <translation>Wcześniejsze przebiegi są na liście po lewej.</translation>
    </message>
    <message>
        <source>No runs yet</source>
        <translation>Nie ma jeszcze przebiegów</translation>
    </message>
    <message>
        <source>Each run of this project is kept, and its results appear here.</source>
        <translation>Każdy przebieg tego projektu jest zachowywany, a jego wyniki pojawiają się tutaj.</translation>
    </message>
    <message>
        <source>Set up a run</source>
        <translation>Przygotuj przebieg</translation>
    </message>
    <message>
        <source>Open a project, a run file, or an export of hyperfine or Google Benchmark.</source>
        <translation>Otwórz projekt, plik przebiegu albo eksport z hyperfine lub Google Benchmark.</translation>
    </message>
    <message>
        <source>Open run files…</source>
        <translation>Otwórz pliki przebiegów…</translation>
    </message>
    <message>
        <source>This run cannot be read</source>
        <translation>Nie można odczytać tego przebiegu</translation>
    </message>
    <message>
        <source>Reading the run…</source>
        <translation>Wczytywanie przebiegu…</translation>
    </message>
    <message>
        <source>This run is still going. These are its results so far.</source>
        <translation>Ten przebieg jeszcze trwa. To jego dotychczasowe wyniki.</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Obserwuj</translation>
    </message>
    <message>
        <source>This run was interrupted. It can go on from where it stopped.</source>
        <translation>Ten przebieg został przerwany. Można go kontynuować od miejsca zatrzymania.</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Wznów</translation>
    </message>
    <message>
        <source>Judging the answers again…</source>
        <translation>Ponowne ocenianie odpowiedzi…</translation>
    </message>
</context>
<context>
    <name>contend::ui::RoundGrid</name>
    <message>
        <source>Rounds of each case and contender</source>
        <translation>Rundy każdego przypadku i zawodnika</translation>
    </message>
</context>
<context>
    <name>contend::ui::RoundGridModel</name>
    <message>
        <source>unsupported: %1</source>
        <translation>nieobsługiwany: %1</translation>
    </message>
    <message>
        <source>%L1 of %L2 passed</source>
        <translation>zaliczone: %L1 z %L2</translation>
    </message>
    <message>
        <source>Case</source>
        <translation>Przypadek</translation>
    </message>
</context>
<context>
    <name>contend::ui::RunCatalog</name>
    <message>
        <source>running</source>
        <translation>trwa</translation>
    </message>
    <message>
        <source>interrupted</source>
        <translation>przerwany</translation>
    </message>
    <message>
        <source>partial</source>
        <translation>częściowy</translation>
    </message>
    <message>
        <source>regraded</source>
        <translation>oceniony ponownie</translation>
    </message>
</context>
<context>
    <name>contend::ui::RunHeader</name>
    <message>
        <source>Running</source>
        <translation>Trwa</translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation>Zatrzymywanie…</translation>
    </message>
    <message>
        <source>Watching</source>
        <translation>Obserwowanie</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Zakończony</translation>
    </message>
    <message>
        <source>Interrupted</source>
        <translation>Przerwany</translation>
    </message>
    <message>
        <source>Samples: %L1 of %L2</source>
        <translation>Pomiary: %L1 z %L2</translation>
    </message>
    <message>
        <source>Samples: %L1</source>
        <translation>Pomiary: %L1</translation>
    </message>
    <message>
        <source>Cases: %L1 of %L2</source>
        <translation>Przypadki: %L1 z %L2</translation>
    </message>
    <message>
        <source>about %1 left</source>
        <translation>zostało około %1</translation>
    </message>
    <message>
        <source>Another process runs %1, and only that one can stop it.</source>
        <translation>%1 jest wykonywany przez inny proces i tylko on może go zatrzymać.</translation>
    </message>
    <message>
        <source>State of the run</source>
        <translation>Stan przebiegu</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Postęp</translation>
    </message>
    <message>
        <source>Running now</source>
        <translation>Teraz działa</translation>
    </message>
    <message>
        <source>Skip this sample</source>
        <translation>Pomiń ten pomiar</translation>
    </message>
    <message>
        <source>Set up a run</source>
        <translation>Przygotuj przebieg</translation>
    </message>
    <message>
        <source>See the results</source>
        <translation>Zobacz wyniki</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Wznów</translation>
    </message>
    <message>
        <source>%1 on %2, %3, for %4 s</source>
        <translation>%1 w przypadku %2, %3, od %4 s</translation>
    </message>
</context>
<context>
    <name>contend::ui::RunList</name>
    <message>
        <source>Runs</source>
        <translation>Przebiegi</translation>
    </message>
    <message>
        <source>Open run files</source>
        <translation>Otwórz pliki przebiegów</translation>
    </message>
</context>
<context>
    <name>contend::ui::RunOptions</name>
    <message>
        <source>As in the suite</source>
        <translation>Jak w zestawie</translation>
    </message>
    <message>
        <source>Until decided</source>
        <translation>Do rozstrzygnięcia</translation>
    </message>
    <message>
        <source>Exactly</source>
        <translation>Dokładnie</translation>
    </message>
    <message>
        <source>Of failures</source>
        <translation>Z niepowodzeń</translation>
    </message>
    <message>
        <source>Of all samples</source>
        <translation>Ze wszystkich pomiarów</translation>
    </message>
    <message>
        <source>Of none</source>
        <translation>Żadnych</translation>
    </message>
    <message>
        <source>A git revision, such as main</source>
        <translation>Rewizja git, np. main</translation>
    </message>
    <message>
        <source>Builds ours at that revision too, and runs both in the same rounds.</source>
        <translation>Buduje naszego zawodnika także w tej rewizji i uruchamia obie w tych samych rundach.</translation>
    </message>
    <message>
        <source>Cases that run at once. On one machine they disturb each other’s times.</source>
        <translation>Przypadki działające równocześnie. Na jednym komputerze wzajemnie zaburzają swoje czasy.</translation>
    </message>
    <message>
        <source>This machine</source>
        <translation>Ten komputer</translation>
    </message>
    <message>
        <source>A Slurm cluster</source>
        <translation>Klaster Slurm</translation>
    </message>
    <message>
        <source>No preset</source>
        <translation>Bez profilu</translation>
    </message>
    <message>
        <source>Any label</source>
        <translation>Dowolna etykieta</translation>
    </message>
    <message>
        <source>No baseline</source>
        <translation>Bez wzorca</translation>
    </message>
    <message>
        <source>Repetitions</source>
        <translation>Powtórzenia</translation>
    </message>
    <message>
        <source>Number of rounds</source>
        <translation>Liczba rund</translation>
    </message>
    <message>
        <source>Warm-up rounds</source>
        <translation>Rundy rozgrzewki</translation>
    </message>
    <message>
        <source>Timeout</source>
        <translation>Limit czasu</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>Profil</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Etykieta</translation>
    </message>
    <message>
        <source>Keep outputs</source>
        <translation>Zachowaj wyjścia</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>Wzorzec</translation>
    </message>
    <message>
        <source>Against revision</source>
        <translation>Względem rewizji</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>Zadania</translation>
    </message>
    <message>
        <source>Run on</source>
        <translation>Miejsce uruchomienia</translation>
    </message>
    <message>
        <source>Skip the builds</source>
        <translation>Pomiń budowanie</translation>
    </message>
    <message>
        <source>For sbatch</source>
        <translation>Dla sbatch</translation>
    </message>
    <message>
        <source>Such as %1</source>
        <translation>Na przykład %1</translation>
    </message>
</context>
<context>
    <name>contend::ui::RunPage</name>
    <message>
        <source>These checks are of the saved files. Your edits are saved when a run starts.</source>
        <translation>Te kontrole dotyczą zapisanych plików. Twoje zmiany zostaną zapisane przy starcie przebiegu.</translation>
    </message>
    <message>
        <source>Save now</source>
        <translation>Zapisz teraz</translation>
    </message>
    <message>
        <source>Redo what changed</source>
        <translation>Powtórz to, co się zmieniło</translation>
    </message>
    <message>
        <source>A run of %1 was started elsewhere, and is still going.</source>
        <translation>Przebieg zestawu %1 uruchomiono gdzie indziej i nadal trwa.</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Obserwuj</translation>
    </message>
    <message>
        <source>The last run of %1 was interrupted.</source>
        <translation>Ostatni przebieg zestawu %1 został przerwany.</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Wznów</translation>
    </message>
</context>
<context>
    <name>contend::ui::RunReport</name>
    <message>
        <source>Standings</source>
        <translation>Ranking</translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>Przypadki</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Pomiary</translation>
    </message>
    <message>
        <source>Scaling</source>
        <translation>Skalowanie</translation>
    </message>
    <message>
        <source>Gates</source>
        <translation>Bramki</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Szczegóły</translation>
    </message>
    <message>
        <source>%1 by %2</source>
        <translation>%1 według %2</translation>
    </message>
    <message>
        <source>Views of the run</source>
        <translation>Widoki przebiegu</translation>
    </message>
    <message>
        <source>Cases and parameter</source>
        <translation>Przypadki i parametr</translation>
    </message>
    <message>
        <source>Judges the kept answers by the assertions as they are now, into a new run.</source>
        <translation>Ocenia zachowane odpowiedzi według obecnych warunków, w nowym przebiegu.</translation>
    </message>
    <message>
        <source>Regrade</source>
        <translation>Oceń ponownie</translation>
    </message>
</context>
<context>
    <name>contend::ui::RunSetup</name>
    <message>
        <source>Copy the command</source>
        <translation>Kopiuj polecenie</translation>
    </message>
    <message>
        <source>Check again</source>
        <translation>Sprawdź ponownie</translation>
    </message>
    <message>
        <source>Before it starts</source>
        <translation>Przed startem</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Opcje</translation>
    </message>
    <message>
        <source>Tick at least one contender and one case.</source>
        <translation>Zaznacz co najmniej jednego zawodnika i jeden przypadek.</translation>
    </message>
    <message>
        <source>The manifest and the suite are valid.</source>
        <translation>Manifest i zestaw są poprawne.</translation>
    </message>
    <message>
        <source>Every program and variable that the contenders need is there.</source>
        <translation>Wszystkie programy i zmienne potrzebne zawodnikom są dostępne.</translation>
    </message>
    <message>
        <source>No source of noise was found on this machine.</source>
        <translation>Na tym komputerze nie znaleziono źródeł szumu.</translation>
    </message>
    <message>
        <source>Not ready to run</source>
        <translation>Nie można jeszcze uruchomić</translation>
    </message>
    <message>
        <source>The run can start once the problems below are mended.</source>
        <translation>Przebieg może ruszyć po usunięciu poniższych problemów.</translation>
    </message>
    <message>
        <source>Samples to take: %L1</source>
        <translation>Pomiary do wykonania: %L1</translation>
    </message>
    <message>
        <source>Each case runs until it is decided</source>
        <translation>Każdy przypadek trwa do rozstrzygnięcia</translation>
    </message>
    <message>
        <source>Contenders: %L1 · Cases: %L2 · Rounds: %3 · Warm-up rounds: %L4</source>
        <translation>Zawodnicy: %L1 · Przypadki: %L2 · Rundy: %3 · Rundy rozgrzewki: %L4</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>automatycznie</translation>
    </message>
    <message>
        <source>Contenders</source>
        <translation>Zawodnicy</translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>Przypadki</translation>
    </message>
    <message>
        <source>Size of the run</source>
        <translation>Wielkość przebiegu</translation>
    </message>
    <message>
        <source>Start the run</source>
        <translation>Rozpocznij przebieg</translation>
    </message>
    <message>
        <source>The same from a terminal</source>
        <translation>To samo w terminalu</translation>
    </message>
    <message>
        <source>Noise: %1.</source>
        <translation>Szum: %1.</translation>
    </message>
</context>
<context>
    <name>contend::ui::SampleBrowser</name>
    <message>
        <source>Filter by case or contender</source>
        <translation>Filtruj według przypadku lub zawodnika</translation>
    </message>
    <message>
        <source>All outcomes</source>
        <translation>Wszystkie wyniki</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>Zaliczone</translation>
    </message>
    <message>
        <source>Not passed</source>
        <translation>Niezaliczone</translation>
    </message>
    <message>
        <source>Filter samples</source>
        <translation>Filtruj pomiary</translation>
    </message>
    <message>
        <source>All contenders</source>
        <translation>Wszyscy zawodnicy</translation>
    </message>
    <message>
        <source>Samples: %L1</source>
        <translation>Pomiary: %L1</translation>
    </message>
    <message>
        <source>Samples: %L1 of %L2</source>
        <translation>Pomiary: %L1 z %L2</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Pomiary</translation>
    </message>
    <message>
        <source>The chosen sample</source>
        <translation>Wybrany pomiar</translation>
    </message>
    <message>
        <source>Contender</source>
        <translation>Zawodnik</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Wynik</translation>
    </message>
    <message>
        <source>Show all cases</source>
        <translation>Pokaż wszystkie przypadki</translation>
    </message>
</context>
<context>
    <name>contend::ui::SampleModel</name>
    <message>
        <source>Case</source>
        <translation>Przypadek</translation>
    </message>
    <message>
        <source>Contender</source>
        <translation>Zawodnik</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Runda</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Wynik</translation>
    </message>
</context>
<context>
    <name>contend::ui::ScaffoldDialog</name>
    <message>
        <source>Id</source>
        <translation>Identyfikator</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Anuluj</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Utwórz</translation>
    </message>
    <message>
        <source>New suite</source>
        <translation>Nowy zestaw</translation>
    </message>
    <message>
        <source>Writes a suite with one case, and declares it in the manifest.</source>
        <translation>Tworzy zestaw z jednym przypadkiem i deklaruje go w manifeście.</translation>
    </message>
    <message>
        <source>New contender script</source>
        <translation>Nowy skrypt zawodnika</translation>
    </message>
    <message>
        <source>Writes a small program that reads a task and prints a result, and declares it in the manifest.</source>
        <translation>Tworzy mały program, który czyta zadanie i wypisuje wynik, i deklaruje go w manifeście.</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Język</translation>
    </message>
</context>
<context>
    <name>contend::ui::SourceEditor</name>
    <message>
        <source>Text of the file</source>
        <translation>Tekst pliku</translation>
    </message>
    <message>
        <source>Default: %1</source>
        <translation>Domyślnie: %1</translation>
    </message>
</context>
<context>
    <name>contend::ui::TableView</name>
    <message>
        <source>Copy as TSV</source>
        <translation>Kopiuj jako TSV</translation>
    </message>
    <message>
        <source>Copy as Markdown</source>
        <translation>Kopiuj jako Markdown</translation>
    </message>
</context>
<context>
    <name>contend::ui::TopBar</name>
    <message>
        <source>No project</source>
        <translation>Brak projektu</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>Projekt</translation>
    </message>
    <message>
        <source>App</source>
        <translation>Aplikacja</translation>
    </message>
    <message>
        <source>Suite</source>
        <translation>Zestaw</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Uruchom</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Zatrzymaj</translation>
    </message>
</context>
<context>
    <name>contend::ui::TrialPane</name>
    <message>
        <source>unsupported</source>
        <translation>nieobsługiwany</translation>
    </message>
    <message>
        <source>unchecked, %1</source>
        <translation>niesprawdzony, %1</translation>
    </message>
    <message>
        <source>passed, %1</source>
        <translation>zaliczony, %1</translation>
    </message>
    <message>
        <source>wrong, %1</source>
        <translation>błędny, %1</translation>
    </message>
    <message>
        <source>found %1</source>
        <translation>znaleziono %1</translation>
    </message>
    <message>
        <source>found nothing</source>
        <translation>nic nie znaleziono</translation>
    </message>
    <message>
        <source>Assert this value</source>
        <translation>Wymagaj tej wartości</translation>
    </message>
    <message>
        <source>Try a case to see what each contender answers. It runs once, from the unsaved text, and nothing is recorded.</source>
        <translation>Wypróbuj przypadek, by zobaczyć, co odpowiada każdy zawodnik. Działa raz, na niezapisanym tekście, i nic nie jest rejestrowane.</translation>
    </message>
    <message>
        <source>The text has changed since this trial.</source>
        <translation>Tekst zmienił się od tej próby.</translation>
    </message>
    <message>
        <source>Trying case %1…</source>
        <translation>Trwa próba przypadku %1…</translation>
    </message>
    <message>
        <source>State of the trial</source>
        <translation>Stan próby</translation>
    </message>
    <message>
        <source>Contenders and their checks</source>
        <translation>Zawodnicy i ich warunki</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Odpowiedź</translation>
    </message>
</context>
<context>
    <name>contend::ui::ValueEditor</name>
    <message>
        <source>Yes</source>
        <translation>Tak</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nie</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Tekst</translation>
    </message>
    <message>
        <source>A number</source>
        <translation>Liczba</translation>
    </message>
    <message>
        <source>A list</source>
        <translation>Lista</translation>
    </message>
    <message>
        <source>Names with values</source>
        <translation>Nazwy z wartościami</translation>
    </message>
    <message>
        <source>A single value</source>
        <translation>Pojedyncza wartość</translation>
    </message>
</context>
<context>
    <name>contend::ui::WelcomePage</name>
    <message>
        <source>Run your program and its rivals on the same cases, and see who wins and how surely.</source>
        <translation>Uruchom swój program i jego rywali na tych samych przypadkach i zobacz, kto wygrywa i z jaką pewnością.</translation>
    </message>
    <message>
        <source>Try an example…</source>
        <translation>Wypróbuj przykład…</translation>
    </message>
    <message>
        <source>A finished benchmark that runs in seconds, to see what results look like.</source>
        <translation>Gotowy test wydajności, który trwa kilka sekund i pokazuje, jak wyglądają wyniki.</translation>
    </message>
    <message>
        <source>New project…</source>
        <translation>Nowy projekt…</translation>
    </message>
    <message>
        <source>A suite and two contenders that run as they are, to make your own.</source>
        <translation>Zestaw i dwóch zawodników, którzy od razu działają, do przerobienia po swojemu.</translation>
    </message>
    <message>
        <source>Open a project…</source>
        <translation>Otwórz projekt…</translation>
    </message>
    <message>
        <source>A folder with contend.yaml, or a probierz harness.</source>
        <translation>Folder z plikiem contend.yaml albo środowisko probierz.</translation>
    </message>
    <message>
        <source>Recent projects</source>
        <translation>Ostatnie projekty</translation>
    </message>
</context>
</TS>
