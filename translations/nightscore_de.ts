<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de">
<context>
    <name>Tr</name>
    <message>
        <source>it is larger than the limit of 128 MiB for a text file</source>
        <translation>die Datei überschreitet die Grenze von 128 MiB für Textdateien</translation>
    </message>
    <message>
        <source>it cannot be written: %1</source>
        <translation>kann nicht geschrieben werden: %1</translation>
    </message>
    <message>
        <source>its JSON is nested deeper than the limit of %1</source>
        <translation>das JSON ist tiefer verschachtelt als die Grenze von %1</translation>
    </message>
    <message>
        <source>its JSON is not as expected: %1</source>
        <translation>das JSON ist nicht wie erwartet: %1</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Abgebrochen.</translation>
    </message>
    <message>
        <source>%1 s left</source>
        <translation>noch %1 s</translation>
    </message>
    <message>
        <source>%1 min left</source>
        <translation>noch %1 min</translation>
    </message>
    <message>
        <source>a quotation mark is never closed</source>
        <translation>ein Anführungszeichen wird nicht geschlossen</translation>
    </message>
    <message>
        <source>it has more than the limit of %1 columns</source>
        <translation>die Grenze von %1 Spalten ist überschritten</translation>
    </message>
    <message>
        <source>it has more than the limit of %1 rows</source>
        <translation>die Grenze von %1 Zeilen ist überschritten</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>%1: it is damaged, or it is no case database</source>
        <translation>%1: beschädigt oder keine Falldatenbank</translation>
    </message>
    <message>
        <source>it exists already, and a backup replaces nothing</source>
        <translation>existiert bereits, und eine Sicherung ersetzt nichts</translation>
    </message>
    <message>
        <source>it is the database itself, not a backup</source>
        <translation>das ist die Datenbank selbst, keine Sicherung</translation>
    </message>
    <message>
        <source>new</source>
        <translation>neu</translation>
    </message>
    <message>
        <source>proposed</source>
        <translation>vorgeschlagen</translation>
    </message>
    <message>
        <source>in review</source>
        <translation>in Prüfung</translation>
    </message>
    <message>
        <source>signed</source>
        <translation>signiert</translation>
    </message>
    <message>
        <source>the disk is full</source>
        <translation>der Datenträger ist voll</translation>
    </message>
    <message>
        <source>it is another program&apos;s database</source>
        <translation>die Datenbank gehört einem anderen Programm</translation>
    </message>
    <message>
        <source>a newer Nightscore wrote it (format %1, and this one reads up to %2). It was left untouched</source>
        <translation>stammt von einem neueren Nightscore (Format %1, gelesen wird bis %2) und blieb unverändert</translation>
    </message>
    <message>
        <source>%1: it is damaged (%2)</source>
        <translation>%1: beschädigt (%2)</translation>
    </message>
    <message>
        <source>it has no case %1</source>
        <translation>es gibt keinen Fall %1</translation>
    </message>
    <message>
        <source>it has no scoring %1</source>
        <translation>es gibt keine Auswertung %1</translation>
    </message>
    <message>
        <source>scoring %1 has no revision %2</source>
        <translation>Auswertung %1 hat keinen Stand %2</translation>
    </message>
    <message>
        <source>Scoring %1 has been signed, or changed by another program.</source>
        <translation>Auswertung %1 wurde signiert oder von einem anderen Programm geändert.</translation>
    </message>
    <message>
        <source>A signature needs a name.</source>
        <translation>Zum Signieren ist ein Name nötig.</translation>
    </message>
    <message>
        <source>flow down %1% for %2 s</source>
        <translation>Fluss für %2 s um %1 % vermindert</translation>
    </message>
    <message>
        <source>desaturation of %1%</source>
        <translation>Entsättigung um %1 %</translation>
    </message>
    <message>
        <source>just short of the rule</source>
        <translation>knapp unter dem Kriterium</translation>
    </message>
    <message>
        <source>with an arousal</source>
        <translation>mit Arousal</translation>
    </message>
    <message>
        <source>no desaturation of %1%</source>
        <translation>keine Entsättigung um %1 %</translation>
    </message>
    <message>
        <source>There is no SpO2 channel, so no desaturation is proposed, and a hypopnea needs an arousal.</source>
        <translation>Ohne SpO2-Kanal werden keine Entsättigungen vorgeschlagen, und eine Hypopnoe braucht ein Arousal.</translation>
    </message>
    <message>
        <source>SpO2 down %1%</source>
        <translation>SpO2 um %1 % gefallen</translation>
    </message>
    <message>
        <source>There is no flow channel, so no apnea or hypopnea is proposed.</source>
        <translation>Ohne Flusskanal werden keine Apnoen oder Hypopnoen vorgeschlagen.</translation>
    </message>
    <message>
        <source>There is no effort channel, so apneas are not typed.</source>
        <translation>Ohne Kanal für die Atemanstrengung bleibt der Typ der Apnoen offen.</translation>
    </message>
    <message>
        <source>There is no leg EMG in volts at 50 Hz or more, so no limb movement is proposed.</source>
        <translation>Ohne Bein-EMG in Volt mit mindestens 50 Hz werden keine Beinbewegungen vorgeschlagen.</translation>
    </message>
    <message>
        <source>no valid signal</source>
        <translation>kein gültiges Signal</translation>
    </message>
    <message>
        <source>%1 µV above rest, for %2 s</source>
        <translation>%1 µV über Ruhe, für %2 s</translation>
    </message>
    <message>
        <source>Apnea: drop in flow (%)</source>
        <translation>Apnoe: Flussabfall (%)</translation>
    </message>
    <message>
        <source>Hypopnea: drop in flow (%)</source>
        <translation>Hypopnoe: Flussabfall (%)</translation>
    </message>
    <message>
        <source>Breathing event: shortest (s)</source>
        <translation>Atemereignis: Mindestdauer (s)</translation>
    </message>
    <message>
        <source>Breathing event: longest (s)</source>
        <translation>Atemereignis: Höchstdauer (s)</translation>
    </message>
    <message>
        <source>Baseline of flow and effort (s)</source>
        <translation>Basislinie von Fluss und Anstrengung (s)</translation>
    </message>
    <message>
        <source>Absent effort: drop in the belts (%)</source>
        <translation>Fehlende Anstrengung: Abfall der Gurte (%)</translation>
    </message>
    <message>
        <source>Desaturation: drop (%)</source>
        <translation>Entsättigung: Abfall (%)</translation>
    </message>
    <message>
        <source>Hypopnea: latest nadir after its end (s)</source>
        <translation>Hypopnoe: spätester Nadir nach dem Ende (s)</translation>
    </message>
    <message>
        <source>Hypopnea: latest arousal after its end (s)</source>
        <translation>Hypopnoe: spätestes Arousal nach dem Ende (s)</translation>
    </message>
    <message>
        <source>Movement: starts above rest (µV)</source>
        <translation>Bewegung: Beginn über Ruhe (µV)</translation>
    </message>
    <message>
        <source>Movement: ends near rest (µV)</source>
        <translation>Bewegung: Ende nahe Ruhe (µV)</translation>
    </message>
    <message>
        <source>Movement: quiet that ends it (s)</source>
        <translation>Bewegung: beendende Ruhe (s)</translation>
    </message>
    <message>
        <source>Movement: shortest (s)</source>
        <translation>Bewegung: Mindestdauer (s)</translation>
    </message>
    <message>
        <source>Movement: longest (s)</source>
        <translation>Bewegung: Höchstdauer (s)</translation>
    </message>
    <message>
        <source>Both legs count once within (s)</source>
        <translation>Beide Beine zählen einmal innerhalb (s)</translation>
    </message>
    <message>
        <source>Periodic series: fewest movements</source>
        <translation>Periodische Serie: Mindestzahl</translation>
    </message>
    <message>
        <source>Periodic series: shortest interval (s)</source>
        <translation>Periodische Serie: kürzester Abstand (s)</translation>
    </message>
    <message>
        <source>Periodic series: longest interval (s)</source>
        <translation>Periodische Serie: längster Abstand (s)</translation>
    </message>
    <message>
        <source>Periodic series: margin around breathing events (s)</source>
        <translation>Periodische Serie: Abstand zu Atemereignissen (s)</translation>
    </message>
    <message>
        <source>There is no limit &apos;%1&apos;. The limits are %2.</source>
        <translation>Es gibt keinen Grenzwert „%1“. Die Grenzwerte sind %2.</translation>
    </message>
    <message>
        <source>%1 must be a number from %2 to %3.</source>
        <translation>%1 muss eine Zahl von %2 bis %3 sein.</translation>
    </message>
    <message>
        <source>resampling failed: %1</source>
        <translation>die Umtastung schlug fehl: %1</translation>
    </message>
    <message>
        <source>It is dated %1, and the night %2.</source>
        <translation>Sie ist vom %1, die Nacht vom %2.</translation>
    </message>
    <message>
        <source>It names another patient ID than the night does.</source>
        <translation>Sie nennt eine andere Patienten-ID als die Nacht.</translation>
    </message>
    <message>
        <source>By its clock it starts %1 s after the night; each stage went to the nearest epoch.</source>
        <translation>Nach ihrer Uhr beginnt sie %1 s nach der Nacht; jedes Stadium kam zur nächsten Epoche.</translation>
    </message>
    <message>
        <source>Its length is %1 epochs, and that of the night %2.</source>
        <translation>Sie ist %1 Epochen lang, die Nacht %2.</translation>
    </message>
    <message>
        <source>Scored epochs outside the night: %1.</source>
        <translation>Ausgewertete Epochen außerhalb der Nacht: %1.</translation>
    </message>
    <message>
        <source>Events outside the night, which are left out: %1.</source>
        <translation>Ereignisse außerhalb der Nacht, die entfallen: %1.</translation>
    </message>
    <message>
        <source>this scoring does not fit the night. %1</source>
        <translation>diese Auswertung passt nicht zur Nacht. %1</translation>
    </message>
    <message>
        <source>it reaches past the limit of 14 days</source>
        <translation>reicht über die Grenze von 14 Tagen hinaus</translation>
    </message>
    <message>
        <source>Event labels with no type here, kept as they are: %1.</source>
        <translation>Ereignisnamen ohne Typ, unverändert übernommen: %1.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no number of seconds</source>
        <translation>„%1“ ist keine Sekundenzahl</translation>
    </message>
    <message>
        <source>lines %1 and %2 give stages for the same time</source>
        <translation>die Zeilen %1 und %2 nennen Stadien für dieselbe Zeit</translation>
    </message>
    <message>
        <source>it has more than the limit of %1 events</source>
        <translation>die Grenze von %1 Ereignissen ist überschritten</translation>
    </message>
    <message>
        <source>a stage at %1 s ends before it starts</source>
        <translation>ein Stadium bei %1 s endet vor seinem Beginn</translation>
    </message>
    <message>
        <source>an event at %1 s ends before it starts</source>
        <translation>ein Ereignis bei %1 s endet vor seinem Beginn</translation>
    </message>
    <message>
        <source>Stages before time zero were left out.</source>
        <translation>Stadien vor dem Zeitnullpunkt wurden ausgelassen.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no time of day, such as 23:05:30</source>
        <translation>„%1“ ist keine Uhrzeit wie 23:05:30</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no sleep stage</source>
        <translation>„%1“ ist kein Schlafstadium</translation>
    </message>
    <message>
        <source>the stages are numbers, which differ between systems. Name the code table with --codes: %1</source>
        <translation>die Stadien sind Zahlen, die je nach System anderes bedeuten. Nennen Sie die Codetabelle mit --codes: %1</translation>
    </message>
    <message>
        <source>the code %1 is not in the code table (%2)</source>
        <translation>der Code %1 steht nicht in der Codetabelle (%2)</translation>
    </message>
    <message>
        <source>There is no code table &apos;%1&apos;. --codes takes %2.</source>
        <translation>Es gibt keine Codetabelle „%1“. --codes nimmt %2.</translation>
    </message>
    <message>
        <source>EDF+ annotations</source>
        <translation>EDF+-Annotationen</translation>
    </message>
    <message>
        <source>Stages as CSV</source>
        <translation>Stadien als CSV</translation>
    </message>
    <message>
        <source>Events as CSV</source>
        <translation>Ereignisse als CSV</translation>
    </message>
    <message>
        <source>BIDS events with sidecar</source>
        <translation>BIDS-Ereignisse mit Begleitdatei</translation>
    </message>
    <message>
        <source>Luna annotations</source>
        <translation>Luna-Annotationen</translation>
    </message>
    <message>
        <source>Luna epoch annotations</source>
        <translation>Luna-Epochenannotationen</translation>
    </message>
    <message>
        <source>NSRR XML</source>
        <translation>NSRR-XML</translation>
    </message>
    <message>
        <source>Profusion XML</source>
        <translation>Profusion-XML</translation>
    </message>
    <message>
        <source>YASA text</source>
        <translation>YASA-Text</translation>
    </message>
    <message>
        <source>it is no scoring in a format that Nightscore reads. A table needs a column named stage</source>
        <translation>keine Auswertung in einem Format, das Nightscore liest. Eine Tabelle braucht eine Spalte namens stage</translation>
    </message>
    <message>
        <source>Stages that are a model&apos;s proposal and that no person has reviewed: %1.</source>
        <translation>Stadien, die ein Modell vorschlug und niemand geprüft hat: %1.</translation>
    </message>
    <message>
        <source>Proposed events that are unreviewed, and were left out: %1.</source>
        <translation>Ungeprüfte Ereignisvorschläge, die ausgelassen wurden: %1.</translation>
    </message>
    <message>
        <source>This format holds no events. Left out: %1.</source>
        <translation>Dieses Format fasst keine Ereignisse. Ausgelassen: %1.</translation>
    </message>
    <message>
        <source>No export format fits %1. Choose from %2.</source>
        <translation>Kein Exportformat passt zu %1. Zur Wahl stehen %2.</translation>
    </message>
    <message>
        <source>EDF+ can only be written to a file.</source>
        <translation>EDF+ lässt sich nur in eine Datei schreiben.</translation>
    </message>
    <message>
        <source>No column is named epoch, onset or clock, so each row was taken as the next epoch.</source>
        <translation>Keine Spalte heißt epoch, onset oder clock; jede Zeile gilt daher als nächste Epoche.</translation>
    </message>
    <message>
        <source>These events were proposed by rule. They count as scored, so review them first.</source>
        <translation>Diese Ereignisse wurden nach Regeln vorgeschlagen. Sie gelten als ausgewertet; prüfen Sie sie zuerst.</translation>
    </message>
    <message>
        <source>it holds no stages</source>
        <translation>enthält keine Stadien</translation>
    </message>
    <message>
        <source>it has no annotations, so it holds no scoring</source>
        <translation>enthält keine Annotationen und daher keine Auswertung</translation>
    </message>
    <message>
        <source>there is nothing to write</source>
        <translation>es gibt nichts zu schreiben</translation>
    </message>
    <message>
        <source>entry %1</source>
        <translation>Eintrag %1</translation>
    </message>
    <message>
        <source>it is larger than the limit of 32 MiB for JSON</source>
        <translation>die Datei überschreitet die Grenze von 32 MiB für JSON</translation>
    </message>
    <message>
        <source>it passes the limits of 14 days and of one value a second</source>
        <translation>überschreitet die Grenzen von 14 Tagen und einem Wert je Sekunde</translation>
    </message>
    <message>
        <source>it holds no stages by a user</source>
        <translation>enthält keine von Hand vergebenen Stadien</translation>
    </message>
    <message>
        <source>it has no Session, so the end of the last stage is unknown</source>
        <translation>enthält keine Session, daher ist das Ende des letzten Stadiums unbekannt</translation>
    </message>
    <message>
        <source>its epochs have no length</source>
        <translation>die Epochen haben keine Länge</translation>
    </message>
    <message>
        <source>it mixes clock times with seconds</source>
        <translation>mischt Uhrzeiten und Sekunden</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no epoch number</source>
        <translation>„%1“ ist keine Epochennummer</translation>
    </message>
    <message>
        <source>it declares XML entities, and the limit for those is none</source>
        <translation>deklariert XML-Entitäten, und keine ist erlaubt</translation>
    </message>
    <message>
        <source>its XML is nested deeper than the limit of %1</source>
        <translation>das XML ist tiefer verschachtelt als die Grenze von %1</translation>
    </message>
    <message>
        <source>it has more than the limit of %1 XML elements</source>
        <translation>die Grenze von %1 XML-Elementen ist überschritten</translation>
    </message>
    <message>
        <source>line %1: its XML is damaged: %2</source>
        <translation>Zeile %1: das XML ist beschädigt: %2</translation>
    </message>
    <message>
        <source>Annotations that lost their channel or were cut to fit 40 bytes: %1.</source>
        <translation>Annotationen, die ihren Kanal verloren oder auf 40 Byte gekürzt wurden: %1.</translation>
    </message>
    <message>
        <source>No date from 1985 to 2084 is known, so the file says 01.01.85, EDF&apos;s date for unknown.</source>
        <translation>Kein Datum von 1985 bis 2084 ist bekannt; die Datei nennt daher 01.01.85, in EDF „unbekannt“.</translation>
    </message>
    <message>
        <source>it did not read back as it was written; the disk may be full</source>
        <translation>ließ sich nicht wie geschrieben zurücklesen; der Datenträger ist vielleicht voll</translation>
    </message>
    <message>
        <source>it is a recording, and recordings are never overwritten. Choose another name.</source>
        <translation>das ist eine Aufzeichnung, und die wird nie überschrieben. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>The start date or time is not written with dots; it was read all the same.</source>
        <translation>Startdatum oder Startzeit sind nicht mit Punkten geschrieben, wurden aber gelesen.</translation>
    </message>
    <message>
        <source>The start time is impossible; clock times count from 00:00:00.</source>
        <translation>Die Startzeit ist unmöglich; Uhrzeiten zählen ab 00:00:00.</translation>
    </message>
    <message>
        <source>The start date is impossible; that of the recording field is used.</source>
        <translation>Das Startdatum ist unmöglich; es gilt das aus dem Aufzeichnungsfeld.</translation>
    </message>
    <message>
        <source>The start date is impossible; it is shown as unknown.</source>
        <translation>Das Startdatum ist unmöglich und gilt als unbekannt.</translation>
    </message>
    <message>
        <source>The recording field and the start date name different days; the start date is used.</source>
        <translation>Aufzeichnungsfeld und Startdatum nennen verschiedene Tage; es gilt das Startdatum.</translation>
    </message>
    <message>
        <source>Channel %1 has a decimal comma in its range; it was read as a point.</source>
        <translation>Kanal %1 hat ein Dezimalkomma im Wertebereich; es wurde als Punkt gelesen.</translation>
    </message>
    <message>
        <source>Channel %1 has no usable range; its values are shown uncalibrated.</source>
        <translation>Kanal %1 hat keinen brauchbaren Wertebereich und wird unkalibriert gezeigt.</translation>
    </message>
    <message>
        <source>the number of samples of channel %1 is unreadable</source>
        <translation>die Zahl der Abtastwerte von Kanal %1 ist unlesbar</translation>
    </message>
    <message>
        <source>it has signals, but its records last 0 s</source>
        <translation>enthält Signale, aber die Datenblöcke dauern 0 s</translation>
    </message>
    <message>
        <source>channel %1 is sampled faster than the limit of 100 kHz</source>
        <translation>Kanal %1 ist schneller abgetastet als die Grenze von 100 kHz</translation>
    </message>
    <message>
        <source>The label %1 is repeated; the later channel is called %2.</source>
        <translation>Der Name %1 kommt mehrfach vor; der spätere Kanal heißt %2.</translation>
    </message>
    <message>
        <source>Channel %1 has no samples and is left out.</source>
        <translation>Kanal %1 hat keine Abtastwerte und entfällt.</translation>
    </message>
    <message>
        <source>its records are empty, or larger than the limit of 4 GiB</source>
        <translation>die Datenblöcke sind leer oder größer als die Grenze von 4 GiB</translation>
    </message>
    <message>
        <source>The file is %1 but calls itself %2.</source>
        <translation>Die Datei ist %1, nennt sich aber %2.</translation>
    </message>
    <message>
        <source>The file calls itself %1 but has no annotation signal.</source>
        <translation>Die Datei nennt sich %1, hat aber kein Annotationssignal.</translation>
    </message>
    <message>
        <source>The file has an annotation signal but is not marked EDF+; its annotations were read.</source>
        <translation>Die Datei hat ein Annotationssignal, ist aber nicht als EDF+ markiert; die Annotationen wurden gelesen.</translation>
    </message>
    <message>
        <source>it is not an EDF or BDF file</source>
        <translation>keine EDF- oder BDF-Datei</translation>
    </message>
    <message>
        <source>its EDF header is cut short or names no signals</source>
        <translation>der EDF-Kopf ist abgeschnitten oder nennt keine Signale</translation>
    </message>
    <message>
        <source>it has more than the limit of %1 signals</source>
        <translation>die Grenze von %1 Signalen ist überschritten</translation>
    </message>
    <message>
        <source>its EDF header is cut short</source>
        <translation>der EDF-Kopf ist abgeschnitten</translation>
    </message>
    <message>
        <source>The header misstates its own size; the number of signals gives it.</source>
        <translation>Der Dateikopf gibt seine Größe falsch an; sie folgt aus der Zahl der Signale.</translation>
    </message>
    <message>
        <source>The header has characters outside printable ASCII.</source>
        <translation>Der Dateikopf enthält Zeichen außerhalb von druckbarem ASCII.</translation>
    </message>
    <message>
        <source>the duration of its records is unreadable, or over the limit of 14 days</source>
        <translation>die Dauer der Datenblöcke ist unlesbar oder über der Grenze von 14 Tagen</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>%1 cannot be subtracted from %2, since their units (%3 and %4) do not convert</source>
        <translation>%1 lässt sich nicht von %2 abziehen, da die Einheiten (%3 und %4) nicht umrechenbar sind</translation>
    </message>
    <message>
        <source>it has no channel %1, nor two channels to derive it from. Its channels: %2</source>
        <translation>kein Kanal %1 und keine zwei Kanäle, um ihn abzuleiten. Die Kanäle: %2</translation>
    </message>
    <message>
        <source>no channel is labelled as EEG. Choose one yourself, if one is. Its channels: %1</source>
        <translation>kein Kanal ist als EEG bezeichnet. Wählen Sie selbst einen, falls es ihn gibt. Die Kanäle: %1</translation>
    </message>
    <message>
        <source>it lasts %1 s, which is shorter than one epoch of 30 s</source>
        <translation>dauert %1 s, also weniger als eine Epoche von 30 s</translation>
    </message>
    <message>
        <source>%1 is sampled at %2 Hz, too slowly to be analysed as EEG</source>
        <translation>%1 ist mit %2 Hz abgetastet, zu langsam für eine EEG-Analyse</translation>
    </message>
    <message>
        <source>%1 is sampled at %2 Hz. The analysis expects 100 Hz or more, so doubt its results.</source>
        <translation>%1 ist mit %2 Hz abgetastet. Die Analyse erwartet mindestens 100 Hz; die Ergebnisse sind unsicher.</translation>
    </message>
    <message>
        <source>%1 is not labelled as EEG. If it is none, the results mean nothing.</source>
        <translation>%1 ist nicht als EEG bezeichnet. Ist es keines, sind die Ergebnisse bedeutungslos.</translation>
    </message>
    <message>
        <source>%1 is not calibrated in µV, so powers and amplitudes are in its own unit.</source>
        <translation>%1 ist nicht in µV kalibriert; Leistungen und Amplituden stehen in der eigenen Einheit.</translation>
    </message>
    <message>
        <source>%1 (%2 is shown instead)</source>
        <translation>%1 (stattdessen %2)</translation>
    </message>
    <message>
        <source>chin EMG</source>
        <translation>Kinn-EMG</translation>
    </message>
    <message>
        <source>ECG</source>
        <translation>EKG</translation>
    </message>
    <message>
        <source>leg EMG</source>
        <translation>Bein-EMG</translation>
    </message>
    <message>
        <source>airflow</source>
        <translation>Atemfluss</translation>
    </message>
    <message>
        <source>effort</source>
        <translation>Atemanstrengung</translation>
    </message>
    <message>
        <source>%1 (no channel %2)</source>
        <translation>%1 (kein Kanal %2)</translation>
    </message>
    <message>
        <source>it is not a file</source>
        <translation>ist keine Datei</translation>
    </message>
    <message>
        <source>it spans more than the limit of 14 days</source>
        <translation>erstreckt sich über mehr als die Grenze von 14 Tagen</translation>
    </message>
    <message>
        <source>it has more than the limit of %1 records</source>
        <translation>die Grenze von %1 Datenblöcken ist überschritten</translation>
    </message>
    <message>
        <source>The header says %1 records, but the file holds %2 whole ones; those were read.</source>
        <translation>Der Dateikopf nennt %1 Datenblöcke, die Datei enthält %2 ganze; diese wurden gelesen.</translation>
    </message>
    <message>
        <source>Bytes after the last record were ignored: %1.</source>
        <translation>Ignorierte Bytes nach dem letzten Datenblock: %1.</translation>
    </message>
    <message>
        <source>The file holds no data.</source>
        <translation>Die Datei enthält keine Daten.</translation>
    </message>
    <message>
        <source>a record&apos;s annotations are larger than the limit of 64 MiB</source>
        <translation>die Annotationen eines Datenblocks überschreiten die Grenze von 64 MiB</translation>
    </message>
    <message>
        <source>Some annotations have no readable time and were left out.</source>
        <translation>Einige Annotationen haben keine lesbare Zeit und wurden ausgelassen.</translation>
    </message>
    <message>
        <source>it has more than the limit of %1 annotations</source>
        <translation>die Grenze von %1 Annotationen ist überschritten</translation>
    </message>
    <message>
        <source>Some records have no time; each was put straight after the one before.</source>
        <translation>Einige Datenblöcke haben keine Zeit; sie folgen direkt auf den vorigen.</translation>
    </message>
    <message>
        <source>The file calls itself continuous, but its time stamps have gaps; they were kept.</source>
        <translation>Die Datei nennt sich lückenlos, doch ihre Zeitstempel haben Lücken; diese bleiben erhalten.</translation>
    </message>
    <message>
        <source>Some records are stamped too early; each was put straight after the one before.</source>
        <translation>Einige Datenblöcke sind zu früh gestempelt; sie folgen direkt auf den vorigen.</translation>
    </message>
    <message>
        <source>it has been cut short since it was opened</source>
        <translation>wurde seit dem Öffnen gekürzt</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no position mapping. Write it as 1=supine, 2=left or -45..45=supine, or write degrees.</source>
        <translation>„%1“ ist keine Lagezuordnung. Schreiben Sie 1=supine, 2=left oder -45..45=supine oder degrees.</translation>
    </message>
    <message>
        <source>Supine</source>
        <translation>Rückenlage</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Rechts</translation>
    </message>
    <message>
        <source>Prone</source>
        <translation>Bauchlage</translation>
    </message>
    <message>
        <source>Upright</source>
        <translation>Aufrecht</translation>
    </message>
    <message>
        <source>Sleep</source>
        <translation>Schlaf</translation>
    </message>
    <message>
        <source>Total recording time (min)</source>
        <translation>Gesamtaufzeichnungszeit (min)</translation>
    </message>
    <message>
        <source>Total sleep time (min)</source>
        <translation>Gesamtschlafzeit (min)</translation>
    </message>
    <message>
        <source>Sleep efficiency (%)</source>
        <translation>Schlafeffizienz (%)</translation>
    </message>
    <message>
        <source>Sleep latency (min)</source>
        <translation>Einschlaflatenz (min)</translation>
    </message>
    <message>
        <source>Latency to persistent sleep (min)</source>
        <translation>Latenz bis zum anhaltenden Schlaf (min)</translation>
    </message>
    <message>
        <source>R latency (min)</source>
        <translation>REM-Latenz (min)</translation>
    </message>
    <message>
        <source>Wake after sleep onset (min)</source>
        <translation>Wachzeit nach Schlafbeginn (min)</translation>
    </message>
    <message>
        <source>Unscored time (min)</source>
        <translation>Nicht ausgewertete Zeit (min)</translation>
    </message>
    <message>
        <source>Awakenings</source>
        <translation>Aufwachereignisse</translation>
    </message>
    <message>
        <source>Sleep cycles</source>
        <translation>Schlafzyklen</translation>
    </message>
    <message>
        <source>Stages</source>
        <translation>Stadien</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>Minuten</translation>
    </message>
    <message>
        <source>% of sleep</source>
        <translation>% des Schlafs</translation>
    </message>
    <message>
        <source>Median β</source>
        <translation>Median von β</translation>
    </message>
    <message>
        <source>Apneas and hypopneas in sleep</source>
        <translation>Apnoen und Hypopnoen im Schlaf</translation>
    </message>
    <message>
        <source>Breathing</source>
        <translation>Atmung</translation>
    </message>
    <message>
        <source>Apnea-hypopnea index, AHI (/h)</source>
        <translation>Apnoe-Hypopnoe-Index, AHI (/h)</translation>
    </message>
    <message>
        <source>Apneas (/h)</source>
        <translation>Apnoen (/h)</translation>
    </message>
    <message>
        <source>Obstructive apneas (/h)</source>
        <translation>Obstruktive Apnoen (/h)</translation>
    </message>
    <message>
        <source>Central apneas (/h)</source>
        <translation>Zentrale Apnoen (/h)</translation>
    </message>
    <message>
        <source>Mixed apneas (/h)</source>
        <translation>Gemischte Apnoen (/h)</translation>
    </message>
    <message>
        <source>Hypopneas (/h)</source>
        <translation>Hypopnoen (/h)</translation>
    </message>
    <message>
        <source>Respiratory disturbance index, RDI (/h)</source>
        <translation>Atemstörungsindex, RDI (/h)</translation>
    </message>
    <message>
        <source>Oxygen in sleep</source>
        <translation>Sauerstoff im Schlaf</translation>
    </message>
    <message>
        <source>Desaturations as scored (/h)</source>
        <translation>Ausgewertete Entsättigungen (/h)</translation>
    </message>
    <message>
        <source>ODI at 3% (/h)</source>
        <translation>ODI bei 3 % (/h)</translation>
    </message>
    <message>
        <source>ODI at 4% (/h)</source>
        <translation>ODI bei 4 % (/h)</translation>
    </message>
    <message>
        <source>Mean SpO2 (%)</source>
        <translation>Mittlere SpO2 (%)</translation>
    </message>
    <message>
        <source>Time under 90% (min)</source>
        <translation>Zeit unter 90 % (min)</translation>
    </message>
    <message>
        <source>Time under 88% (min)</source>
        <translation>Zeit unter 88 % (min)</translation>
    </message>
    <message>
        <source>Arousals and limb movements</source>
        <translation>Arousals und Beinbewegungen</translation>
    </message>
    <message>
        <source>Arousal index (/h)</source>
        <translation>Arousal-Index (/h)</translation>
    </message>
    <message>
        <source>Limb movement index (/h)</source>
        <translation>Beinbewegungsindex (/h)</translation>
    </message>
    <message>
        <source>PLMS index (/h)</source>
        <translation>PLMS-Index (/h)</translation>
    </message>
    <message>
        <source>PLMS arousal index (/h)</source>
        <translation>PLMS-Arousal-Index (/h)</translation>
    </message>
    <message>
        <source>Parts of the night</source>
        <translation>Teile der Nacht</translation>
    </message>
    <message>
        <source>Non-R</source>
        <translation>Non-REM</translation>
    </message>
    <message>
        <source>Not supine</source>
        <translation>Nicht Rückenlage</translation>
    </message>
    <message>
        <source>Before PAP</source>
        <translation>Vor PAP</translation>
    </message>
    <message>
        <source>On PAP</source>
        <translation>Unter PAP</translation>
    </message>
    <message>
        <source>PAP pressure (cmH2O)</source>
        <translation>PAP-Druck (cmH2O)</translation>
    </message>
    <message>
        <source>R (min)</source>
        <translation>REM (min)</translation>
    </message>
    <message>
        <source>Supine (min)</source>
        <translation>Rückenlage (min)</translation>
    </message>
    <message>
        <source>Lowest SpO2 (%)</source>
        <translation>Minimale SpO2 (%)</translation>
    </message>
    <message>
        <source>Sleep (min)</source>
        <translation>Schlaf (min)</translation>
    </message>
    <message>
        <source>Arousals (/h)</source>
        <translation>Arousals (/h)</translation>
    </message>
    <message>
        <source>The position channel has no mapping for its values, so position is not reported.</source>
        <translation>Für die Werte des Lagekanals fehlt eine Zuordnung; die Lage wird daher nicht berichtet.</translation>
    </message>
    <message>
        <source>This night is synthetic. It shows the program and describes no person.</source>
        <translation>Diese Nacht ist synthetisch. Sie zeigt das Programm und beschreibt keinen Menschen.</translation>
    </message>
    <message>
        <source>Stages that a model proposed and no person has reviewed: %1.</source>
        <translation>Stadien, die ein Modell vorschlug und niemand geprüft hat: %1.</translation>
    </message>
    <message>
        <source>Lights off is not marked, so the figures start with the scoring.</source>
        <translation>„Licht aus“ ist nicht markiert; die Werte beginnen mit der Auswertung.</translation>
    </message>
    <message>
        <source>Lights on is not marked, so the figures end with the scoring.</source>
        <translation>„Licht an“ ist nicht markiert; die Werte enden mit der Auswertung.</translation>
    </message>
    <message>
        <source>Hypopnea rule: a 4% desaturation.</source>
        <translation>Hypopnoe-Regel: Entsättigung um 4 %.</translation>
    </message>
    <message>
        <source>Hypopnea rule: a 3% desaturation or an arousal.</source>
        <translation>Hypopnoe-Regel: Entsättigung um 3 % oder Arousal.</translation>
    </message>
    <message>
        <source>Amended: %1</source>
        <translation>Berichtigt: %1</translation>
    </message>
    <message>
        <source>not scored</source>
        <translation>nicht bewertet</translation>
    </message>
    <message>
        <source>All remaining proposals accepted in bulk: %1</source>
        <translation>Alle übrigen Vorschläge gesammelt übernommen: %1</translation>
    </message>
    <message>
        <source>Epochs %1 to %2 relabelled</source>
        <translation>Epochen %1 bis %2 neu zugeordnet</translation>
    </message>
    <message>
        <source>Epoch %1: %2 accepted</source>
        <translation>Epoche %1: %2 übernommen</translation>
    </message>
    <message>
        <source>Epoch %1: %2 → %3</source>
        <translation>Epoche %1: %2 → %3</translation>
    </message>
    <message>
        <source>Events proposed by rule</source>
        <translation>Ereignisse nach Regeln vorgeschlagen</translation>
    </message>
    <message>
        <source>Events imported</source>
        <translation>Ereignisse importiert</translation>
    </message>
    <message>
        <source>Epoch %1: %2 changed</source>
        <translation>Epoche %1: %2 geändert</translation>
    </message>
    <message>
        <source>Epoch %1: %2 added</source>
        <translation>Epoche %1: %2 hinzugefügt</translation>
    </message>
    <message>
        <source>Epoch %1: %2 deleted</source>
        <translation>Epoche %1: %2 gelöscht</translation>
    </message>
    <message>
        <source>Epoch %1: %2 rejected</source>
        <translation>Epoche %1: %2 verworfen</translation>
    </message>
    <message>
        <source>Scoring options changed</source>
        <translation>Optionen der Auswertung geändert</translation>
    </message>
    <message>
        <source>Undone: %1</source>
        <translation>Rückgängig: %1</translation>
    </message>
    <message>
        <source>Redone: %1</source>
        <translation>Wiederholt: %1</translation>
    </message>
    <message>
        <source>Arousal</source>
        <translation>Arousal</translation>
    </message>
    <message>
        <source>Obstructive apnea</source>
        <translation>Obstruktive Apnoe</translation>
    </message>
    <message>
        <source>Central apnea</source>
        <translation>Zentrale Apnoe</translation>
    </message>
    <message>
        <source>Mixed apnea</source>
        <translation>Gemischte Apnoe</translation>
    </message>
    <message>
        <source>Apnea</source>
        <translation>Apnoe</translation>
    </message>
    <message>
        <source>Hypopnea</source>
        <translation>Hypopnoe</translation>
    </message>
    <message>
        <source>RERA</source>
        <translation>RERA</translation>
    </message>
    <message>
        <source>Desaturation</source>
        <translation>Entsättigung</translation>
    </message>
    <message>
        <source>Limb movement</source>
        <translation>Beinbewegung</translation>
    </message>
    <message>
        <source>Signal artefact</source>
        <translation>Artefakt</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>Bookmark</source>
        <translation>Lesezeichen</translation>
    </message>
    <message>
        <source>Lights off</source>
        <translation>Licht aus</translation>
    </message>
    <message>
        <source>Lights on</source>
        <translation>Licht an</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Körperlage</translation>
    </message>
    <message>
        <source>PAP pressure</source>
        <translation>PAP-Druck</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Sonstiges</translation>
    </message>
    <message>
        <source>Arousals</source>
        <translation>Arousals</translation>
    </message>
    <message>
        <source>Breathing events</source>
        <translation>Atemereignisse</translation>
    </message>
    <message>
        <source>Desaturations</source>
        <translation>Entsättigungen</translation>
    </message>
    <message>
        <source>Limb movements</source>
        <translation>Beinbewegungen</translation>
    </message>
    <message>
        <source>The fit range must start at 0.25 Hz or above, the lowest frequency of the spectrum.</source>
        <translation>Der Anpassungsbereich muss bei mindestens 0,25 Hz beginnen, der tiefsten Frequenz des Spektrums.</translation>
    </message>
    <message>
        <source>The fit range must end at least 2 Hz above its start.</source>
        <translation>Der Anpassungsbereich muss mindestens 2 Hz über seinem Beginn enden.</translation>
    </message>
    <message>
        <source>The fit range must end at or below %1 Hz, half the lead&apos;s sampling rate.</source>
        <translation>Der Anpassungsbereich darf höchstens bis %1 Hz reichen, der halben Abtastrate.</translation>
    </message>
    <message>
        <source>The fit range must end at or below the limit of 250 Hz.</source>
        <translation>Der Anpassungsbereich darf höchstens bis zur Grenze von 250 Hz reichen.</translation>
    </message>
    <message>
        <source>The number of peaks must be from 0 to 20.</source>
        <translation>Die Zahl der Gipfel muss zwischen 0 und 20 liegen.</translation>
    </message>
    <message>
        <source>The least peak width must be above 0 and below the greatest.</source>
        <translation>Die kleinste Gipfelbreite muss über 0 und unter der größten liegen.</translation>
    </message>
    <message>
        <source>The peak thresholds cannot be negative.</source>
        <translation>Die Gipfelschwellen dürfen nicht negativ sein.</translation>
    </message>
    <message>
        <source>The fit range of %1-%2 Hz reaches past the recorder&apos;s filter (%3), which bends β.</source>
        <translation>Der Anpassungsbereich %1–%2 Hz reicht über das Filter des Geräts (%3) hinaus, was β verzerrt.</translation>
    </message>
    <message>
        <source>This head has no attention. Those that have are ra, transformer, rgflow and hmha.</source>
        <translation>Dieser Kopf hat keine Attention. Es haben sie ra, transformer, rgflow und hmha.</translation>
    </message>
    <message>
        <source>layer %1, stream %2, heads 1 to %3</source>
        <translation>Schicht %1, Strom %2, Köpfe 1 bis %3</translation>
    </message>
    <message>
        <source>This model has no such attention. It has: %1.</source>
        <translation>Dieses Modell hat keine solche Attention. Es hat: %1.</translation>
    </message>
    <message>
        <source>this model cannot be used: %1</source>
        <translation>dieses Modell ist nicht verwendbar: %1</translation>
    </message>
    <message>
        <source>this model cannot be used: its provenance is damaged</source>
        <translation>dieses Modell ist nicht verwendbar: die Herkunftsangaben sind beschädigt</translation>
    </message>
    <message>
        <source>There is no head &apos;%1&apos;. Choose from %2.</source>
        <translation>Es gibt keinen Kopf „%1“. Zur Wahl stehen %2.</translation>
    </message>
    <message>
        <source>it holds the head %1, not %2</source>
        <translation>enthält den Kopf %1, nicht %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a stage</source>
        <translation>„%1“ ist kein Stadium</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no value for %2</source>
        <translation>„%1“ ist kein Wert für %2</translation>
    </message>
    <message>
        <source>it has no column %1</source>
        <translation>die Spalte %1 fehlt</translation>
    </message>
    <message>
        <source>it needs the columns subject, epoch and stage, and at least one row</source>
        <translation>braucht die Spalten subject, epoch und stage und mindestens eine Zeile</translation>
    </message>
    <message>
        <source>the epoch numbers must rise, within 14 days</source>
        <translation>die Epochennummern müssen steigen, innerhalb von 14 Tagen</translation>
    </message>
    <message>
        <source>a table holds one night of one subject</source>
        <translation>eine Tabelle fasst eine Nacht einer Person</translation>
    </message>
    <message>
        <source>The kernel needs at least two epochs of good signal.</source>
        <translation>Der Kern braucht mindestens zwei Epochen mit gutem Signal.</translation>
    </message>
    <message>
        <source>Resuming after pass %1</source>
        <translation>Fortsetzung nach Durchlauf %1</translation>
    </message>
    <message>
        <source>Pass %1 of %2: loss %3, validation accuracy %4</source>
        <translation>Durchlauf %1 von %2: Verlust %3, Validierungsgenauigkeit %4</translation>
    </message>
    <message>
        <source>the GPU ran out of memory. Choose the CPU instead (--device cpu)</source>
        <translation>der GPU ging der Speicher aus. Wählen Sie die CPU (--device cpu)</translation>
    </message>
    <message>
        <source>it cannot be started: %1</source>
        <translation>lässt sich nicht starten: %1</translation>
    </message>
    <message>
        <source>nightscore-nn stopped before it answered</source>
        <translation>nightscore-nn endete, bevor es antwortete</translation>
    </message>
    <message>
        <source>good</source>
        <translation>gut</translation>
    </message>
    <message>
        <source>gap</source>
        <translation>Lücke</translation>
    </message>
    <message>
        <source>flat</source>
        <translation>Nulllinie</translation>
    </message>
    <message>
        <source>clipped</source>
        <translation>übersteuert</translation>
    </message>
    <message>
        <source>disconnected</source>
        <translation>Elektrode ab</translation>
    </message>
    <message>
        <source>hum</source>
        <translation>Netzbrummen</translation>
    </message>
    <message>
        <source>Epochs of %1 that were left out: %2.</source>
        <translation>Ausgelassene Epochen von %1: %2.</translation>
    </message>
    <message>
        <source>%1 does not look like EEG, so it was not staged.</source>
        <translation>%1 sieht nicht nach EEG aus und wurde nicht klassifiziert.</translation>
    </message>
    <message>
        <source>Staging on the CPU: %1</source>
        <translation>Klassifikation auf der CPU: %1</translation>
    </message>
    <message>
        <source>a stored proposal is damaged</source>
        <translation>ein gespeicherter Vorschlag ist beschädigt</translation>
    </message>
    <message>
        <source>Spectra</source>
        <translation>Spektren</translation>
    </message>
    <message>
        <source>Staging</source>
        <translation>Klassifikation</translation>
    </message>
    <message>
        <source>No stages were proposed, and you can score by hand. %1</source>
        <translation>Es wurden keine Stadien vorgeschlagen; Sie können von Hand auswerten. %1</translation>
    </message>
    <message>
        <source>Proposing events</source>
        <translation>Ereignisse vorschlagen</translation>
    </message>
    <message>
        <source>Proposed events: %1. Near misses: %2.</source>
        <translation>Vorgeschlagene Ereignisse: %1. Grenzfälle: %2.</translation>
    </message>
    <message>
        <source>A shard is I/N, with I from 1 to N, not %1.</source>
        <translation>Ein Teil wird als I/N angegeben, mit I von 1 bis N, nicht als %1.</translation>
    </message>
    <message>
        <source>it holds no EDF or BDF file</source>
        <translation>enthält keine EDF- oder BDF-Datei</translation>
    </message>
    <message>
        <source>the folder cannot be written</source>
        <translation>der Ordner ist nicht beschreibbar</translation>
    </message>
    <message>
        <source>it holds no summary of a shard</source>
        <translation>enthält keine Übersicht eines Teils</translation>
    </message>
    <message>
        <source>it holds summaries of different splits. Remove the older ones</source>
        <translation>enthält Übersichten verschiedener Aufteilungen. Entfernen Sie die älteren</translation>
    </message>
    <message>
        <source>its columns are not those of a summary</source>
        <translation>die Spalten sind nicht die einer Übersicht</translation>
    </message>
    <message>
        <source>it holds annotations and no signals</source>
        <translation>enthält Annotationen, aber keine Signale</translation>
    </message>
    <message>
        <source>it is not the recording of this case</source>
        <translation>das ist nicht die Aufzeichnung dieses Falls</translation>
    </message>
    <message>
        <source>Oxygen and position are left out. %1</source>
        <translation>Sauerstoff und Lage entfallen. %1</translation>
    </message>
    <message>
        <source>Left out: %1</source>
        <translation>Ausgelassen: %1</translation>
    </message>
    <message>
        <source>Staging with %1…</source>
        <translation>Klassifikation mit %1…</translation>
    </message>
    <message>
        <source>This scoring is signed and locked. Choose Scoring &gt; Amend to change it.</source>
        <translation>Diese Auswertung ist signiert und gesperrt. Zum Ändern wählen Sie Auswertung &gt; Berichtigen.</translation>
    </message>
    <message>
        <source>Some edits are not saved yet, so this scoring must stay open.</source>
        <translation>Einige Änderungen sind noch nicht gespeichert; diese Auswertung muss offen bleiben.</translation>
    </message>
    <message>
        <source>Another program changed scoring #%1. Your work goes on as scoring #%2, and both are kept.</source>
        <translation>Ein anderes Programm hat Auswertung #%1 geändert. Ihre Arbeit geht als Auswertung #%2 weiter; beide bleiben erhalten.</translation>
    </message>
    <message>
        <source>There is no difference to step to. Choose what to compare in Inspect.</source>
        <translation>Es gibt keinen Unterschied. Wählen Sie unter Analyse, was verglichen wird.</translation>
    </message>
    <message>
        <source>No backup was made. %1</source>
        <translation>Es wurde keine Sicherung erstellt. %1</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>it holds annotations and no signals. Open the recording, and import this file as its scoring</source>
        <translation>enthält Annotationen, aber keine Signale. Öffnen Sie die Aufzeichnung und importieren Sie diese Datei als Auswertung</translation>
    </message>
    <message>
        <source>Making the synthetic night</source>
        <translation>Synthetische Nacht erzeugen</translation>
    </message>
    <message>
        <source>The backup was restored. What it replaced is kept as %1.</source>
        <translation>Die Sicherung wurde wiederhergestellt. Der ersetzte Stand liegt in %1.</translation>
    </message>
    <message>
        <source>Adapting needs at least %1 subjects and %2 reviewed epochs. Found: %3 subjects and %4 epochs.</source>
        <translation>Das Anpassen braucht mindestens %1 Personen und %2 geprüfte Epochen. Gefunden: %3 Personen und %4 Epochen.</translation>
    </message>
    <message>
        <source>On %1 held-out subjects, κ went from %2 to %3, and accuracy from %4% to %5%.</source>
        <translation>Bei %1 zurückgehaltenen Personen ging κ von %2 auf %3 und die Genauigkeit von %4 % auf %5 %.</translation>
    </message>
    <message>
        <source>The adapted model is recommended.</source>
        <translation>Das angepasste Modell wird empfohlen.</translation>
    </message>
    <message>
        <source>The adapted model is no better: keep the one you have.</source>
        <translation>Das angepasste Modell ist nicht besser: Behalten Sie das bisherige.</translation>
    </message>
    <message>
        <source>A smoother has nothing to learn. Choose a trained head.</source>
        <translation>Eine Glättung lernt nichts. Wählen Sie einen trainierten Kopf.</translation>
    </message>
    <message>
        <source>The model has already learned from some of the held-out subjects, which flatters it.</source>
        <translation>Das Modell hat schon von einigen zurückgehaltenen Personen gelernt, was es besser aussehen lässt.</translation>
    </message>
    <message>
        <source>a shipped model is never replaced. Choose another name</source>
        <translation>ein mitgeliefertes Modell wird nie ersetzt. Wählen Sie einen anderen Namen</translation>
    </message>
    <message>
        <source>The estimate needs 100 epochs with a good fit; these recordings have %1.</source>
        <translation>Die Schätzung braucht 100 Epochen mit guter Anpassung; diese Aufzeichnungen haben %1.</translation>
    </message>
    <message>
        <source>it has no scored epoch with a usable signal</source>
        <translation>enthält keine ausgewertete Epoche mit brauchbarem Signal</translation>
    </message>
    <message>
        <source>there is no feature table, and no recording with a scoring beside it</source>
        <translation>es gibt keine Merkmalstabelle und keine Aufzeichnung mit Auswertung daneben</translation>
    </message>
    <message>
        <source>there is no recording with a scoring beside it, which this encoder needs</source>
        <translation>es gibt keine Aufzeichnung mit Auswertung daneben, die dieser Encoder braucht</translation>
    </message>
    <message>
        <source>Temporal heads</source>
        <translation>Zeitliche Köpfe</translation>
    </message>
    <message>
        <source>RG-Flow and its controls</source>
        <translation>RG-Flow und seine Kontrollen</translation>
    </message>
    <message>
        <source>RG-Flow by training epochs per subject</source>
        <translation>RG-Flow nach Trainingsepochen je Person</translation>
    </message>
    <message>
        <source>Random attention by window length</source>
        <translation>Zufällige Attention nach Fensterlänge</translation>
    </message>
    <message>
        <source>Random attention by projection width</source>
        <translation>Zufällige Attention nach Projektionsbreite</translation>
    </message>
    <message>
        <source>Random attention by distribution</source>
        <translation>Zufällige Attention nach Verteilung</translation>
    </message>
    <message>
        <source>%1: %2, seed %3</source>
        <translation>%1: %2, Startwert %3</translation>
    </message>
    <message>
        <source>it is not a folder that can be read</source>
        <translation>ist kein lesbarer Ordner</translation>
    </message>
    <message>
        <source>it needs the columns recording and subject</source>
        <translation>braucht die Spalten recording und subject</translation>
    </message>
    <message>
        <source>this recording already has another subject</source>
        <translation>diese Aufzeichnung gehört schon zu einer anderen Person</translation>
    </message>
    <message>
        <source>The subject pattern is not valid: %1</source>
        <translation>Das Personenmuster ist ungültig: %1</translation>
    </message>
    <message>
        <source>the subject table or pattern gives it no subject</source>
        <translation>Personentabelle oder Muster ordnen keine Person zu</translation>
    </message>
    <message>
        <source>%1 has no scoring beside it, and is left out.</source>
        <translation>Neben %1 liegt keine Auswertung; die Datei entfällt.</translation>
    </message>
    <message>
        <source>Training needs at least two subjects: one to learn from and one to validate on.</source>
        <translation>Das Training braucht mindestens zwei Personen: eine zum Lernen und eine zum Validieren.</translation>
    </message>
    <message>
        <source>it cannot be written, or the same training is already running</source>
        <translation>nicht beschreibbar, oder dasselbe Training läuft bereits</translation>
    </message>
    <message>
        <source>Trained on the CPU: %1</source>
        <translation>Auf der CPU trainiert: %1</translation>
    </message>
    <message>
        <source>%1 subjects cannot be split into %2 folds.</source>
        <translation>%1 Personen lassen sich nicht in %2 Teile aufteilen.</translation>
    </message>
    <message>
        <source>Fold %1 of %2</source>
        <translation>Teil %1 von %2</translation>
    </message>
    <message>
        <source>it is the model that adapting starts from. Choose another name</source>
        <translation>das ist das Ausgangsmodell. Wählen Sie einen anderen Namen</translation>
    </message>
    <message>
        <source>Adapt to my lab</source>
        <translation>An mein Labor anpassen</translation>
    </message>
    <message>
        <source>Start…</source>
        <translation>Starten…</translation>
    </message>
    <message>
        <source>A copy of the chosen model learns from the epochs that people have reviewed or imported in your cases, never from proposals accepted in bulk. A third of the patients are held out to compare the two models. You can go on working meanwhile.</source>
        <translation>Eine Kopie des gewählten Modells lernt aus den geprüften oder importierten Epochen Ihrer Fälle, nie aus gesammelt übernommenen Vorschlägen. Ein Drittel der Patienten wird zurückgehalten, um beide Modelle zu vergleichen. Sie können währenddessen weiterarbeiten.</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Adapting</source>
        <translation>Anpassen</translation>
    </message>
    <message>
        <source>Use it</source>
        <translation>Verwenden</translation>
    </message>
    <message>
        <source>Synthetic night</source>
        <translation>Synthetische Nacht</translation>
    </message>
    <message>
        <source>Patient</source>
        <translation>Patient</translation>
    </message>
    <message>
        <source>ID</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Recording</source>
        <translation>Aufzeichnung</translation>
    </message>
    <message>
        <source>Scorer</source>
        <translation>Auswerter</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>%1 is no longer there. Its scorings are safe.</source>
        <translation>%1 ist nicht mehr da. Die Auswertungen sind sicher.</translation>
    </message>
    <message>
        <source>Find the recording…</source>
        <translation>Aufzeichnung suchen…</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Add a folder…</source>
        <translation>Ordner hinzufügen…</translation>
    </message>
    <message>
        <source>Stage in a queue</source>
        <translation>Im Stapel klassifizieren</translation>
    </message>
    <message>
        <source>Table of parameters…</source>
        <translation>Parametertabelle…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Löschen…</translation>
    </message>
    <message>
        <source>Cases: %1</source>
        <translation>Fälle: %1</translation>
    </message>
    <message>
        <source>%1: %2 done, %3 failed.</source>
        <translation>%1: %2 erledigt, %3 fehlgeschlagen.</translation>
    </message>
    <message>
        <source>Adding cases</source>
        <translation>Fälle hinzufügen</translation>
    </message>
    <message>
        <source>Staging cases</source>
        <translation>Fälle klassifizieren</translation>
    </message>
    <message>
        <source>Leave out patient details and dates</source>
        <translation>Ohne Patientendaten und Datum</translation>
    </message>
    <message>
        <source>Erase this case with all its scorings and their history? The recording is not touched.</source>
        <translation>Diesen Fall mit allen Auswertungen und ihrem Verlauf löschen? Die Aufzeichnung bleibt unberührt.</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>The case is erased, and no rotating backup holds it.</source>
        <translation>Der Fall ist gelöscht, und keine automatische Sicherung enthält ihn.</translation>
    </message>
    <message>
        <source>The case is erased. These backups still hold it:</source>
        <translation>Der Fall ist gelöscht. Diese Sicherungen enthalten ihn noch:</translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>Fälle</translation>
    </message>
    <message>
        <source>Export the scoring</source>
        <translation>Auswertung exportieren</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>A picture of the night</source>
        <translation>Ein Bild der Nacht</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Import a scoring</source>
        <translation>Auswertung importieren</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>As the file says</source>
        <translation>Wie in der Datei angegeben</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Lesen…</translation>
    </message>
    <message>
        <source>The file gives stages as bare numbers, and systems disagree on them. Choose its code table above.</source>
        <translation>Die Datei nennt Stadien als bloße Zahlen, die je nach System anderes bedeuten. Wählen Sie oben die Codetabelle.</translation>
    </message>
    <message>
        <source>Format: %1. Epochs: %2. Events: %3.</source>
        <translation>Format: %1. Epochen: %2. Ereignisse: %3.</translation>
    </message>
    <message>
        <source>Code table</source>
        <translation>Codetabelle</translation>
    </message>
    <message>
        <source>I have checked that it belongs to this night</source>
        <translation>Ich habe geprüft, dass sie zu dieser Nacht gehört</translation>
    </message>
    <message>
        <source>Scorings of this case</source>
        <translation>Auswertungen dieses Falls</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>Auswertung</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>Sign the scoring</source>
        <translation>Auswertung signieren</translation>
    </message>
    <message>
        <source>Sign</source>
        <translation>Signieren</translation>
    </message>
    <message>
        <source>Signing locks this scoring. A later change needs an amendment with a reason.</source>
        <translation>Das Signieren sperrt diese Auswertung. Eine spätere Änderung erfordert eine begründete Berichtigung.</translation>
    </message>
    <message>
        <source>Proposals that will be accepted unseen, and logged as such: %1.</source>
        <translation>Vorschläge, die ungesehen übernommen und so protokolliert werden: %1.</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Ihr Name</translation>
    </message>
    <message>
        <source>Amend the scoring</source>
        <translation>Auswertung berichtigen</translation>
    </message>
    <message>
        <source>This version is kept as it is. You go on in a new one, whose report gives the reason.</source>
        <translation>Diese Fassung bleibt erhalten. Sie arbeiten in einer neuen weiter, deren Bericht den Grund nennt.</translation>
    </message>
    <message>
        <source>An amendment needs a reason.</source>
        <translation>Eine Berichtigung braucht einen Grund.</translation>
    </message>
    <message>
        <source>About %1 of them are expected to be wrong.</source>
        <translation>Etwa %1 davon sind voraussichtlich falsch.</translation>
    </message>
    <message>
        <source>Accept all</source>
        <translation>Alle übernehmen</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>Speichern unter</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>%1 is the key of both &quot;%2&quot; and &quot;%3&quot;.</source>
        <translation>%1 ist die Taste für „%2“ und für „%3“.</translation>
    </message>
    <message>
        <source>Agreement</source>
        <translation>Übereinstimmung</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>Vergleichen mit</translation>
    </message>
    <message>
        <source>Keep the consensus as a new scoring</source>
        <translation>Konsens als neue Auswertung behalten</translation>
    </message>
    <message>
        <source>Agreement needs two scorings. Import another, or start a new one from the Scoring menu.</source>
        <translation>Ein Vergleich braucht zwei Auswertungen. Importieren Sie eine weitere oder beginnen Sie eine im Menü Auswertung.</translation>
    </message>
    <message>
        <source>Marks show where a scoring differs from the reference. Select a row for its confusion matrix, which has the reference&apos;s stages as rows.</source>
        <translation>Markiert ist, wo eine Auswertung von der Referenz abweicht. Wählen Sie eine Zeile für ihre Konfusionsmatrix; deren Zeilen sind die Stadien der Referenz.</translation>
    </message>
    <message>
        <source>Consensus</source>
        <translation>Konsens</translation>
    </message>
    <message>
        <source>%1: missed by %2</source>
        <translation>%1: fehlt in %2</translation>
    </message>
    <message>
        <source>%1: extra in %2</source>
        <translation>%1: zusätzlich in %2</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>Referenz</translation>
    </message>
    <message>
        <source>Step through</source>
        <translation>Durchgehen</translation>
    </message>
    <message>
        <source>Hypnograms</source>
        <translation>Hypnogramme</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Genauigkeit</translation>
    </message>
    <message>
        <source>Matched</source>
        <translation>Gleich</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Fehlend</translation>
    </message>
    <message>
        <source>Extra</source>
        <translation>Zusätzlich</translation>
    </message>
    <message>
        <source>Confusion matrix</source>
        <translation>Konfusionsmatrix</translation>
    </message>
    <message>
        <source>Attention</source>
        <translation>Attention</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Gewicht</translation>
    </message>
    <message>
        <source>The wheel zooms, a drag pans, and a click opens the epoch&apos;s signals.</source>
        <translation>Das Mausrad zoomt, Ziehen verschiebt, ein Klick öffnet die Signale der Epoche.</translation>
    </message>
    <message>
        <source>random</source>
        <translation>zufällig</translation>
    </message>
    <message>
        <source>ordinary</source>
        <translation>gewöhnlich</translation>
    </message>
    <message>
        <source>scale stream</source>
        <translation>Skalenstrom</translation>
    </message>
    <message>
        <source>within segments</source>
        <translation>in Abschnitten</translation>
    </message>
    <message>
        <source>over the night</source>
        <translation>über die Nacht</translation>
    </message>
    <message>
        <source>mean</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>The head %1 has no attention.</source>
        <translation>Der Kopf %1 hat keine Attention.</translation>
    </message>
    <message>
        <source>Each column shows which epochs %1 drew on to stage that epoch from %2, and sums to 1.</source>
        <translation>Jede Spalte zeigt, auf welche Epochen sich %1 für diese Epoche von %2 stützte, und summiert sich zu 1.</translation>
    </message>
    <message>
        <source>These weights come from a random draw. They are no learned reason.</source>
        <translation>Diese Gewichte stammen aus einer Zufallsziehung. Sie sind keine gelernte Begründung.</translation>
    </message>
    <message>
        <source>Epochs before and after</source>
        <translation>Epochen davor und danach</translation>
    </message>
    <message>
        <source>Epoch drawn on</source>
        <translation>Herangezogene Epoche</translation>
    </message>
    <message>
        <source>Epoch %1 (%2) drew on epoch %3 (%4) with weight %5</source>
        <translation>Epoche %1 (%2) stützte sich auf Epoche %3 (%4) mit Gewicht %5</translation>
    </message>
    <message>
        <source>Head</source>
        <translation>Kopf</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>Schicht</translation>
    </message>
    <message>
        <source>Attention head</source>
        <translation>Attention-Kopf</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>Offset from the diagonal</source>
        <translation>Abstand zur Diagonale</translation>
    </message>
    <message>
        <source>Absolute epochs</source>
        <translation>Absolute Epochen</translation>
    </message>
    <message>
        <source>Epoch</source>
        <translation>Epoche</translation>
    </message>
    <message>
        <source>β and γ</source>
        <translation>β und γ</translation>
    </message>
    <message>
        <source>measured</source>
        <translation>gemessen</translation>
    </message>
    <message>
        <source>poor fit</source>
        <translation>schlechte Anpassung</translation>
    </message>
    <message>
        <source>predicted</source>
        <translation>vorhergesagt</translation>
    </message>
    <message>
        <source>β is the slope of the spectrum&apos;s aperiodic part. rgflow learns a scale exponent γ for each epoch, and predicts β from γ alone. Boxes show the quartiles, and whiskers 5% to 95%.</source>
        <translation>β ist die Steigung des aperiodischen Anteils im Spektrum. rgflow lernt je Epoche einen Skalenexponenten γ und sagt β allein daraus vorher. Kästen zeigen die Quartile, Antennen 5 % bis 95 %.</translation>
    </message>
    <message>
        <source>Measured β</source>
        <translation>Gemessenes β</translation>
    </message>
    <message>
        <source>Entropy gate</source>
        <translation>Entropie-Gate</translation>
    </message>
    <message>
        <source>Gate</source>
        <translation>Gate</translation>
    </message>
    <message>
        <source>Predicted β</source>
        <translation>Vorhergesagtes β</translation>
    </message>
    <message>
        <source>γ by stage</source>
        <translation>γ nach Stadium</translation>
    </message>
    <message>
        <source>Predicted against measured β</source>
        <translation>Vorhergesagtes gegen gemessenes β</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Export</translation>
    </message>
    <message>
        <source>Numbers as CSV…</source>
        <translation>Zahlen als CSV…</translation>
    </message>
    <message>
        <source>Picture: %1…</source>
        <translation>Bild: %1…</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Show signals</source>
        <translation>Signale zeigen</translation>
    </message>
    <message>
        <source>Inspect</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Random attention</source>
        <translation>Zufällige Attention</translation>
    </message>
    <message>
        <source>Mean kernel over 256 draws</source>
        <translation>Mittlerer Kern über 256 Ziehungen</translation>
    </message>
    <message>
        <source>Two-term fit</source>
        <translation>Anpassung mit zwei Termen</translation>
    </message>
    <message>
        <source>Over many draws they act as a plain average of the window (C0) plus a pull towards similar epochs (C1). Change the draw to see how little depends on it.</source>
        <translation>Über viele Ziehungen wirken sie wie ein Mittel des Fensters (C0) plus ein Zug zu ähnlichen Epochen (C1). Ändern Sie die Ziehung, um zu sehen, wie wenig davon abhängt.</translation>
    </message>
    <message>
        <source>Around the cursor:  C0 = %1,  C1 = %2,  R² = %3</source>
        <translation>Um den Cursor:  C0 = %1,  C1 = %2,  R² = %3</translation>
    </message>
    <message>
        <source>Window (epochs)</source>
        <translation>Fenster (Epochen)</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Ziehung</translation>
    </message>
    <message>
        <source>Smoothing</source>
        <translation>Glättung</translation>
    </message>
    <message>
        <source>Heads and smoothers</source>
        <translation>Köpfe und Glättungen</translation>
    </message>
    <message>
        <source>Marks show the epochs that a head stages otherwise than none does: blue where that fixed an epoch that you reviewed, orange where it broke one, and grey otherwise.</source>
        <translation>Markiert sind Epochen, die ein Kopf anders einstuft als none: blau, wo das eine geprüfte Epoche berichtigte, orange, wo es eine verfälschte, sonst grau.</translation>
    </message>
    <message>
        <source>Reviewed</source>
        <translation>Geprüft</translation>
    </message>
    <message>
        <source>Epoch %1: %2 alone, %3 by %4, and %5 as reviewed</source>
        <translation>Epoche %1: %2 allein, %3 mit %4, %5 laut Prüfung</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Geändert</translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation>Berichtigt</translation>
    </message>
    <message>
        <source>Broken</source>
        <translation>Verfälscht</translation>
    </message>
    <message>
        <source>Transitions</source>
        <translation>Wechsel</translation>
    </message>
    <message>
        <source>One-epoch bouts</source>
        <translation>Einzelepochen</translation>
    </message>
    <message>
        <source>Brief awakenings</source>
        <translation>Kurzes Erwachen</translation>
    </message>
    <message>
        <source>Awakenings lost</source>
        <translation>Davon verloren</translation>
    </message>
    <message>
        <source>Real ones lost</source>
        <translation>Echte verloren</translation>
    </message>
    <message>
        <source>Counts</source>
        <translation>Anzahlen</translation>
    </message>
    <message>
        <source>Spectrum</source>
        <translation>Spektrum</translation>
    </message>
    <message>
        <source>Stage %1</source>
        <translation>Stadium %1</translation>
    </message>
    <message>
        <source>Fit the night</source>
        <translation>Nacht anpassen</translation>
    </message>
    <message>
        <source>Epoch %1. Drag over the hypnogram to select a range.</source>
        <translation>Epoche %1. Ziehen Sie über das Hypnogramm, um einen Bereich zu wählen.</translation>
    </message>
    <message>
        <source>The geometric mean of %1 epochs.</source>
        <translation>Das geometrische Mittel von %1 Epochen.</translation>
    </message>
    <message>
        <source>This epoch has no fit.</source>
        <translation>Diese Epoche hat keine Anpassung.</translation>
    </message>
    <message>
        <source>Density (%1/Hz)</source>
        <translation>Dichte (%1/Hz)</translation>
    </message>
    <message>
        <source>aperiodic</source>
        <translation>aperiodisch</translation>
    </message>
    <message>
        <source>with peaks</source>
        <translation>mit Gipfeln</translation>
    </message>
    <message>
        <source>Offset %1</source>
        <translation>Offset %1</translation>
    </message>
    <message>
        <source>Knee %1</source>
        <translation>Knie %1</translation>
    </message>
    <message>
        <source>Peak at %1 Hz, %2 high, %3 Hz wide</source>
        <translation>Gipfel bei %1 Hz, %2 hoch, %3 Hz breit</translation>
    </message>
    <message>
        <source>Selected epochs</source>
        <translation>Gewählte Epochen</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>Kanal</translation>
    </message>
    <message>
        <source>Fit from (Hz)</source>
        <translation>Anpassen ab (Hz)</translation>
    </message>
    <message>
        <source>Fit up to (Hz)</source>
        <translation>Anpassen bis (Hz)</translation>
    </message>
    <message>
        <source>Most peaks</source>
        <translation>Höchstzahl Gipfel</translation>
    </message>
    <message>
        <source>Narrowest peak (Hz)</source>
        <translation>Schmalster Gipfel (Hz)</translation>
    </message>
    <message>
        <source>Widest peak (Hz)</source>
        <translation>Breitester Gipfel (Hz)</translation>
    </message>
    <message>
        <source>Lowest peak (log10)</source>
        <translation>Niedrigster Gipfel (log10)</translation>
    </message>
    <message>
        <source>Peak threshold (SD)</source>
        <translation>Gipfelschwelle (SD)</translation>
    </message>
    <message>
        <source>Fit a knee</source>
        <translation>Knie anpassen</translation>
    </message>
    <message>
        <source>Frequency (Hz)</source>
        <translation>Frequenz (Hz)</translation>
    </message>
    <message>
        <source>Accuracy (%)</source>
        <translation>Genauigkeit (%)</translation>
    </message>
    <message>
        <source>Near transitions</source>
        <translation>Nahe an Wechseln</translation>
    </message>
    <message>
        <source>Away from transitions</source>
        <translation>Fern von Wechseln</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>Konfidenz</translation>
    </message>
    <message>
        <source>%1: a picture&apos;s name must end in .png, .svg or .pdf</source>
        <translation>%1: der Name eines Bildes muss auf .png, .svg oder .pdf enden</translation>
    </message>
    <message>
        <source>Sleep study report</source>
        <translation>Polysomnographie-Bericht</translation>
    </message>
    <message>
        <source>Born %1</source>
        <translation>Geboren %1</translation>
    </message>
    <message>
        <source>Sex %1</source>
        <translation>Geschlecht %1</translation>
    </message>
    <message>
        <source>In bed from %1 to %2</source>
        <translation>Im Bett von %1 bis %2</translation>
    </message>
    <message>
        <source>Comments</source>
        <translation>Anmerkungen</translation>
    </message>
    <message>
        <source>How it was scored</source>
        <translation>Zur Auswertung</translation>
    </message>
    <message>
        <source>Scored by: %1</source>
        <translation>Ausgewertet von: %1</translation>
    </message>
    <message>
        <source>Stages proposed by the model: %1</source>
        <translation>Stadien vorgeschlagen vom Modell: %1</translation>
    </message>
    <message>
        <source>Not signed.</source>
        <translation>Nicht signiert.</translation>
    </message>
    <message>
        <source>Signed: %1</source>
        <translation>Signiert: %1</translation>
    </message>
    <message>
        <source>The night</source>
        <translation>Die Nacht</translation>
    </message>
    <message>
        <source>No patient name</source>
        <translation>Kein Patientenname</translation>
    </message>
    <message>
        <source>ID %1</source>
        <translation>ID %1</translation>
    </message>
    <message>
        <source>no date</source>
        <translation>kein Datum</translation>
    </message>
    <message>
        <source>Nightscore %1, not a medical device  ·  Page %2 of %3</source>
        <translation>Nightscore %1, kein Medizinprodukt  ·  Seite %2 von %3</translation>
    </message>
    <message>
        <source>DRAFT</source>
        <translation>ENTWURF</translation>
    </message>
    <message>
        <source>not recorded</source>
        <translation>nicht aufgezeichnet</translation>
    </message>
    <message>
        <source>fitted</source>
        <translation>auto</translation>
    </message>
    <message>
        <source>off</source>
        <translation>aus</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Bericht</translation>
    </message>
    <message>
        <source>Fully scored, so that the indices count:</source>
        <translation>Vollständig ausgewertet, sodass die Indizes gelten:</translation>
    </message>
    <message>
        <source>Values of the position channel</source>
        <translation>Werte des Lagekanals</translation>
    </message>
    <message>
        <source>The lab&apos;s heading</source>
        <translation>Briefkopf des Labors</translation>
    </message>
    <message>
        <source>Sign…</source>
        <translation>Signieren…</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Drucken…</translation>
    </message>
    <message>
        <source>Hypopnea rule</source>
        <translation>Hypopnoe-Regel</translation>
    </message>
    <message>
        <source>3% or an arousal</source>
        <translation>3 % oder Arousal</translation>
    </message>
    <message>
        <source>Include β</source>
        <translation>β aufnehmen</translation>
    </message>
    <message>
        <source>Proposal</source>
        <translation>Vorschlag</translation>
    </message>
    <message>
        <source>Hidden in blind scoring.</source>
        <translation>Bei verblindeter Auswertung verborgen.</translation>
    </message>
    <message>
        <source>The night is not staged.</source>
        <translation>Die Nacht ist nicht klassifiziert.</translation>
    </message>
    <message>
        <source>No stage is proposed. Signal: %1</source>
        <translation>Kein Stadium vorgeschlagen. Signal: %1</translation>
    </message>
    <message>
        <source>random, no learned reason</source>
        <translation>zufällig, nicht gelernt</translation>
    </message>
    <message>
        <source>Montage</source>
        <translation>Montage</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>My montage</source>
        <translation>Meine Montage</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Nach oben</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Nach unten</translation>
    </message>
    <message>
        <source>Colour…</source>
        <translation>Farbe…</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Bezeichnung</translation>
    </message>
    <message>
        <source>Give the montage a name of its own.</source>
        <translation>Geben Sie der Montage einen eigenen Namen.</translation>
    </message>
    <message>
        <source>%1: the high-pass must lie below the low-pass.</source>
        <translation>%1: Der Hochpass muss unter dem Tiefpass liegen.</translation>
    </message>
    <message>
        <source>High-pass (Hz)</source>
        <translation>Hochpass (Hz)</translation>
    </message>
    <message>
        <source>Low-pass (Hz)</source>
        <translation>Tiefpass (Hz)</translation>
    </message>
    <message>
        <source>Units per row</source>
        <translation>Einheiten je Zeile</translation>
    </message>
    <message>
        <source>Lower pane</source>
        <translation>Unterer Bereich</translation>
    </message>
    <message>
        <source>Negative up</source>
        <translation>Negativ oben</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Ereignisse</translation>
    </message>
    <message>
        <source>near miss</source>
        <translation>Grenzfall</translation>
    </message>
    <message>
        <source>rejected</source>
        <translation>verworfen</translation>
    </message>
    <message>
        <source>too short or too long for its rule</source>
        <translation>zu kurz oder zu lang für die Regel</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Start (s)</source>
        <translation>Beginn (s)</translation>
    </message>
    <message>
        <source>Duration (s)</source>
        <translation>Dauer (s)</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Give the pressure as a number, such as 8 or 12/8.</source>
        <translation>Geben Sie den Druck als Zahl an, etwa 8 oder 12/8.</translation>
    </message>
    <message>
        <source>Go to</source>
        <translation>Gehe zu</translation>
    </message>
    <message>
        <source>Epoch or clock time</source>
        <translation>Epoche oder Uhrzeit</translation>
    </message>
    <message>
        <source>Give an epoch from 1 to %1, or a time within the recording such as 02:30.</source>
        <translation>Geben Sie eine Epoche von 1 bis %1 an oder eine Uhrzeit der Aufzeichnung wie 02:30.</translation>
    </message>
    <message>
        <source>Leads for staging</source>
        <translation>Ableitungen für die Klassifikation</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>Klassifizieren</translation>
    </message>
    <message>
        <source>Ticked leads are staged and combined. With none ticked, the usable EEG leads are chosen for you.</source>
        <translation>Angehakte Ableitungen werden klassifiziert und kombiniert. Ohne Haken werden die brauchbaren EEG-Ableitungen gewählt.</translation>
    </message>
    <message>
        <source>Or a derivation, such as C4-M1</source>
        <translation>Oder eine Ableitung wie C4-M1</translation>
    </message>
    <message>
        <source>reviewed</source>
        <translation>geprüft</translation>
    </message>
    <message>
        <source>accepted in bulk</source>
        <translation>gesammelt übernommen</translation>
    </message>
    <message>
        <source>imported</source>
        <translation>importiert</translation>
    </message>
    <message>
        <source>Not in this recording: %1</source>
        <translation>Nicht in dieser Aufzeichnung: %1</translation>
    </message>
    <message>
        <source>Epochs %1 to %2 selected</source>
        <translation>Epochen %1 bis %2 gewählt</translation>
    </message>
    <message>
        <source>Epoch %1 of %2</source>
        <translation>Epoche %1 von %2</translation>
    </message>
    <message>
        <source>saving…</source>
        <translation>speichert…</translation>
    </message>
    <message>
        <source>model: %1 %2</source>
        <translation>Modell: %1 %2</translation>
    </message>
    <message>
        <source>slow waves %1%</source>
        <translation>langsame Wellen %1 %</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Ereignis</translation>
    </message>
    <message>
        <source>Scored and proposed</source>
        <translation>Bestätigt und vorgeschlagen</translation>
    </message>
    <message>
        <source>Proposed</source>
        <translation>Vorgeschlagen</translation>
    </message>
    <message>
        <source>Near misses</source>
        <translation>Grenzfälle</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>Verworfen</translation>
    </message>
    <message>
        <source>The file&apos;s annotations</source>
        <translation>Annotationen der Datei</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>Restore as new scoring</source>
        <translation>Als neue Auswertung öffnen</translation>
    </message>
    <message>
        <source>Select a change to see who made it.</source>
        <translation>Wählen Sie eine Änderung, um zu sehen, von wem sie ist.</translation>
    </message>
    <message>
        <source>Before any change</source>
        <translation>Vor jeder Änderung</translation>
    </message>
    <message>
        <source>an earlier state of signed scoring #%1 was restored</source>
        <translation>ein früherer Stand der signierten Auswertung #%1 wurde wiederhergestellt</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>Signals of the epoch</source>
        <translation>Signale der Epoche</translation>
    </message>
    <message>
        <source>Breathing signals</source>
        <translation>Atmungssignale</translation>
    </message>
    <message>
        <source>Edit event…</source>
        <translation>Ereignis bearbeiten…</translation>
    </message>
    <message>
        <source>Delete event</source>
        <translation>Ereignis löschen</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Auswerten</translation>
    </message>
    <message>
        <source>Views</source>
        <translation>Ansichten</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Gerät</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Model file…</source>
        <translation>Modelldatei…</translation>
    </message>
    <message>
        <source>SYNTHETIC NIGHT, not a person</source>
        <translation>SYNTHETISCHE NACHT, kein Mensch</translation>
    </message>
    <message>
        <source>draft</source>
        <translation>Entwurf</translation>
    </message>
    <message>
        <source>Blind scoring</source>
        <translation>Verblindete Auswertung</translation>
    </message>
    <message>
        <source>Leads…</source>
        <translation>Ableitungen…</translation>
    </message>
    <message>
        <source>Leads: %1</source>
        <translation>Ableitungen: %1</translation>
    </message>
    <message>
        <source>Not saved: %1. Your edits are kept, and saving resumes by itself. Do not close the window.</source>
        <translation>Nicht gespeichert: %1. Ihre Änderungen bleiben erhalten, und das Speichern setzt von selbst wieder ein. Schließen Sie das Fenster nicht.</translation>
    </message>
    <message>
        <source>Use the CPU</source>
        <translation>CPU verwenden</translation>
    </message>
    <message>
        <source>%1 holds a scoring of this night.</source>
        <translation>%1 enthält eine Auswertung dieser Nacht.</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importieren…</translation>
    </message>
    <message>
        <source>%1. The newest backup is from %2.</source>
        <translation>%1. Die neueste Sicherung ist vom %2.</translation>
    </message>
    <message>
        <source>Restore it</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Edits that could not be saved, and will be lost: %1. You can free some space, or export the scoring to another disk.</source>
        <translation>Änderungen, die nicht gespeichert werden konnten und verloren gehen: %1. Sie können Platz schaffen oder die Auswertung auf einen anderen Datenträger exportieren.</translation>
    </message>
    <message>
        <source>Close anyway</source>
        <translation>Trotzdem schließen</translation>
    </message>
    <message>
        <source>Check and back up the database</source>
        <translation>Datenbank prüfen und sichern</translation>
    </message>
    <message>
        <source>The database is sound. Its backup is %1.</source>
        <translation>Die Datenbank ist intakt. Ihre Sicherung ist %1.</translation>
    </message>
    <message>
        <source>Restore a backup…</source>
        <translation>Sicherung wiederherstellen…</translation>
    </message>
    <message>
        <source>Replace all cases by those in %1? The present database is kept beside the backups.</source>
        <translation>Alle Fälle durch die in %1 ersetzen? Die jetzige Datenbank wird bei den Sicherungen aufbewahrt.</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>Open a recording…</source>
        <translation>Aufzeichnung öffnen…</translation>
    </message>
    <message>
        <source>Try a synthetic night</source>
        <translation>Synthetische Nacht ausprobieren</translation>
    </message>
    <message>
        <source>Close the night</source>
        <translation>Nacht schließen</translation>
    </message>
    <message>
        <source>Save the page…</source>
        <translation>Seite speichern…</translation>
    </message>
    <message>
        <source>Print the page…</source>
        <translation>Seite drucken…</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>S&amp;coring</source>
        <translation>A&amp;uswertung</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>New empty scoring</source>
        <translation>Neue leere Auswertung</translation>
    </message>
    <message>
        <source>Amend…</source>
        <translation>Berichtigen…</translation>
    </message>
    <message>
        <source>Delete this montage</source>
        <translation>Diese Montage löschen</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>Edit the montage…</source>
        <translation>Montage bearbeiten…</translation>
    </message>
    <message>
        <source>Larger traces</source>
        <translation>Kurven größer</translation>
    </message>
    <message>
        <source>Smaller traces</source>
        <translation>Kurven kleiner</translation>
    </message>
    <message>
        <source>Upper pane</source>
        <translation>Oberer Bereich</translation>
    </message>
    <message>
        <source>Mains notch</source>
        <translation>Netzfilter</translation>
    </message>
    <message>
        <source>Zoom into the night</source>
        <translation>In die Nacht zoomen</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Herauszoomen</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Handbuch (englisch)</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>About Nightscore</source>
        <translation>Über Nightscore</translation>
    </message>
    <message>
        <source>Not a medical device. For adults&apos; recordings only.</source>
        <translation>Kein Medizinprodukt. Nur für Aufzeichnungen von Erwachsenen.</translation>
    </message>
    <message>
        <source>Free software under the GNU GPL, version 3 or later, with no warranty.</source>
        <translation>Freie Software unter der GNU GPL, Version 3 oder später, ohne Gewährleistung.</translation>
    </message>
    <message>
        <source>Notice</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>No epoch is left to review.</source>
        <translation>Es ist keine Epoche mehr zu prüfen.</translation>
    </message>
    <message>
        <source>There is no further event of that kind.</source>
        <translation>Es gibt kein weiteres Ereignis dieser Art.</translation>
    </message>
    <message>
        <source>&amp;Stages</source>
        <translation>&amp;Stadien</translation>
    </message>
    <message>
        <source>Cannot be scored</source>
        <translation>Nicht auswertbar</translation>
    </message>
    <message>
        <source>Next doubtful epoch</source>
        <translation>Nächste unsichere Epoche</translation>
    </message>
    <message>
        <source>Accept the proposal</source>
        <translation>Vorschlag übernehmen</translation>
    </message>
    <message>
        <source>Accept all the rest…</source>
        <translation>Alle übrigen übernehmen…</translation>
    </message>
    <message>
        <source>&amp;Events</source>
        <translation>&amp;Ereignisse</translation>
    </message>
    <message>
        <source>Propose events</source>
        <translation>Ereignisse vorschlagen</translation>
    </message>
    <message>
        <source>Limits of the event rules</source>
        <translation>Grenzwerte der Ereignisregeln</translation>
    </message>
    <message>
        <source>Next event</source>
        <translation>Nächstes Ereignis</translation>
    </message>
    <message>
        <source>Previous event</source>
        <translation>Voriges Ereignis</translation>
    </message>
    <message>
        <source>Next proposed event</source>
        <translation>Nächster Ereignisvorschlag</translation>
    </message>
    <message>
        <source>Next near miss</source>
        <translation>Nächster Grenzfall</translation>
    </message>
    <message>
        <source>Previous near miss</source>
        <translation>Voriger Grenzfall</translation>
    </message>
    <message>
        <source>Accept event</source>
        <translation>Ereignis übernehmen</translation>
    </message>
    <message>
        <source>Reject event</source>
        <translation>Ereignis verwerfen</translation>
    </message>
    <message>
        <source>Change to the next type</source>
        <translation>Zum nächsten Typ ändern</translation>
    </message>
    <message>
        <source>Change to: %1</source>
        <translation>Ändern zu: %1</translation>
    </message>
    <message>
        <source>Add: %1</source>
        <translation>Hinzufügen: %1</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>&amp;Gehe zu</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Nächste Seite</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>Vorige Seite</translation>
    </message>
    <message>
        <source>Ten epochs on</source>
        <translation>Zehn Epochen vor</translation>
    </message>
    <message>
        <source>Ten epochs back</source>
        <translation>Zehn Epochen zurück</translation>
    </message>
    <message>
        <source>Select one more epoch</source>
        <translation>Auswahl nach rechts</translation>
    </message>
    <message>
        <source>Select one epoch back</source>
        <translation>Auswahl nach links</translation>
    </message>
    <message>
        <source>First epoch</source>
        <translation>Erste Epoche</translation>
    </message>
    <message>
        <source>Last epoch</source>
        <translation>Letzte Epoche</translation>
    </message>
    <message>
        <source>Clear the selection and notices</source>
        <translation>Auswahl und Hinweise aufheben</translation>
    </message>
    <message>
        <source>Next difference</source>
        <translation>Nächster Unterschied</translation>
    </message>
    <message>
        <source>Previous difference</source>
        <translation>Voriger Unterschied</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Farbschema</translation>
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
        <source>Review epochs with a confidence under (%)</source>
        <translation>Epochen prüfen bei Konfidenz unter (%)</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>A new language applies at the next start. The translations are model-made and not reviewed by a native speaker.</source>
        <translation>Eine neue Sprache gilt ab dem nächsten Start. Die Übersetzungen stammen von einem Sprachmodell und sind nicht muttersprachlich geprüft.</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menü</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>Press a key to add to the command</source>
        <translation>Taste drücken, um sie dem Befehl zuzuordnen</translation>
    </message>
    <message>
        <source>Remove its keys</source>
        <translation>Seine Tasten entfernen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Epochs left to review: %1</source>
        <translation>Noch zu prüfende Epochen: %1</translation>
    </message>
    <message>
        <source>expected errors: %1 now, %2 after review</source>
        <translation>erwartete Fehler: jetzt %1, nach der Prüfung %2</translation>
    </message>
    <message>
        <source>proposed events: %1</source>
        <translation>vorgeschlagene Ereignisse: %1</translation>
    </message>
    <message>
        <source>saved</source>
        <translation>gespeichert</translation>
    </message>
    <message>
        <source>Recordings</source>
        <translation>Aufzeichnungen</translation>
    </message>
    <message>
        <source>Recent cases</source>
        <translation>Letzte Fälle</translation>
    </message>
    <message>
        <source>Open an EDF or BDF recording, or drop one here. Every change is saved as you make it.</source>
        <translation>Öffnen Sie eine EDF- oder BDF-Aufzeichnung oder ziehen Sie sie hierher. Jede Änderung wird sofort gespeichert.</translation>
    </message>
    <message>
        <source>%1 is unlike the EEG that the model learned from, so its stages deserve more doubt.</source>
        <translation>%1 unterscheidet sich vom EEG, mit dem das Modell lernte; die Stadien sind daher unsicherer.</translation>
    </message>
    <message>
        <source>no CUDA GPU was found</source>
        <translation>keine CUDA-GPU gefunden</translation>
    </message>
    <message>
        <source>nightscore-nn was built with a LibTorch that has no CUDA</source>
        <translation>nightscore-nn wurde mit einer LibTorch ohne CUDA gebaut</translation>
    </message>
    <message>
        <source>Baseline: percentile of the breaths</source>
        <translation>Basislinie: Perzentil der Atemzüge</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is neither a plain number of seconds nor a time of day</source>
        <translation>„%1“ ist weder eine einfache Sekundenzahl noch eine Uhrzeit</translation>
    </message>
</context>
</TS>
