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
        <source>it has no case %1</source>
        <translation>es gibt keinen Fall %1</translation>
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
        <source>No date from 1985 to 2084 is known, so the file says 01.01.85, EDF&apos;s date for unknown.</source>
        <translation>Kein Datum von 1985 bis 2084 ist bekannt; die Datei nennt daher 01.01.85, in EDF „unbekannt“.</translation>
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
        <source>REM latency (min)</source>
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
        <source>REM (min)</source>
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
        <source>Lights off is not marked, so the results start with the scoring.</source>
        <translation>„Licht aus“ ist nicht markiert; die Werte beginnen mit der Auswertung.</translation>
    </message>
    <message>
        <source>Lights on is not marked, so the results end with the scoring.</source>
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
        <source>Each column shows which epochs %1 drew on to stage that epoch from %2, and sums to 1.</source>
        <translation>Jede Spalte zeigt, auf welche Epochen sich %1 für diese Epoche von %2 stützte, und summiert sich zu 1.</translation>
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
        <source>Measured β</source>
        <translation>Gemessenes β</translation>
    </message>
    <message>
        <source>Entropy gate</source>
        <translation>Entropie-Gate</translation>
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
        <source>Window (epochs)</source>
        <translation>Fenster (Epochen)</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Ziehung</translation>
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
        <source>Scored by: %1</source>
        <translation>Ausgewertet von: %1</translation>
    </message>
    <message>
        <source>Stages proposed by the model: %1</source>
        <translation>Stadien vorgeschlagen vom Modell: %1</translation>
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
        <source>Duration (s)</source>
        <translation>Dauer (s)</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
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
    <message>
        <source>The work stopped because the computer ran out of memory.</source>
        <translation>Die Arbeit wurde abgebrochen, weil der Speicher ausging.</translation>
    </message>
    <message>
        <source>The work stopped on a fault in Nightscore: %1</source>
        <translation>Die Arbeit wurde wegen eines Fehlers in Nightscore abgebrochen: %1</translation>
    </message>
    <message>
        <source>it has more than the limit of %1 cells</source>
        <translation>sie überschreitet die Grenze von %1 Zellen</translation>
    </message>
    <message>
        <source>there is no encoding named &apos;%1&apos;</source>
        <translation>es gibt keine Kodierung namens „%1“</translation>
    </message>
    <message>
        <source>it is no text in the encoding %1. Save it as UTF-8, or name its encoding, such as --encoding windows-1252</source>
        <translation>sie ist kein Text in der Kodierung %1. Speichern Sie sie als UTF-8 oder nennen Sie ihre Kodierung, etwa --encoding windows-1252</translation>
    </message>
    <message>
        <source>its folder cannot be made</source>
        <translation>ihr Ordner lässt sich nicht anlegen</translation>
    </message>
    <message>
        <source>it is read-only, so nothing can be changed in it</source>
        <translation>sie ist schreibgeschützt, daher lässt sich darin nichts ändern</translation>
    </message>
    <message>
        <source>another program is holding it locked</source>
        <translation>ein anderes Programm hält sie gesperrt</translation>
    </message>
    <message>
        <source>The case is no longer in the database: it was erased, or a backup was restored.</source>
        <translation>Der Fall ist nicht mehr in der Datenbank: Er wurde gelöscht, oder eine Sicherung wurde zurückgespielt.</translation>
    </message>
    <message>
        <source>Scoring %1 is no longer in the database: its case was erased, or a backup was restored.</source>
        <translation>Auswertung %1 ist nicht mehr in der Datenbank: Ihr Fall wurde gelöscht, oder eine Sicherung wurde zurückgespielt.</translation>
    </message>
    <message>
        <source>%1 has signed scoring %2 as the physician already.</source>
        <translation>%1 hat Auswertung %2 bereits ärztlich signiert.</translation>
    </message>
    <message>
        <source>it holds no EDF, BDF or BrainVision recording</source>
        <translation>er enthält keine EDF-, BDF- oder BrainVision-Aufzeichnung</translation>
    </message>
    <message>
        <source>The case: %1</source>
        <translation>Der Fall: %1</translation>
    </message>
    <message>
        <source>The file: %1</source>
        <translation>Die Datei: %1</translation>
    </message>
    <message>
        <source>Several cases have these signals, and the header does not say whose they are. The first is case %1.</source>
        <translation>Mehrere Fälle haben diese Signale, und der Dateikopf sagt nicht, wem sie gehören. Der erste ist Fall %1.</translation>
    </message>
    <message>
        <source>The signals are those of case %1, but the header names another patient or date.</source>
        <translation>Die Signale sind die von Fall %1, aber der Dateikopf nennt einen anderen Patienten oder ein anderes Datum.</translation>
    </message>
    <message>
        <source>It begins as the recording of case %1 did, and seems to have grown or finished copying since: that had %2 epochs, and this has %3.</source>
        <translation>Sie beginnt wie die Aufzeichnung von Fall %1 und scheint seither gewachsen oder fertig kopiert zu sein: Jene hatte %2 Epochen, diese hat %3.</translation>
    </message>
    <message>
        <source>Case %1 has a report that %2 has signed, so it was not erased.</source>
        <translation>Fall %1 hat einen Bericht, den %2 signiert hat, und wurde daher nicht gelöscht.</translation>
    </message>
    <message>
        <source>β is left out. %1</source>
        <translation>β entfällt. %1</translation>
    </message>
    <message>
        <source>What needs the signals is left out. %1</source>
        <translation>Was die Signale braucht, entfällt. %1</translation>
    </message>
    <message>
        <source>it holds events alone, and scoring %1 is signed. Amend that first, and then import them into it</source>
        <translation>sie enthält nur Ereignisse, und Auswertung %1 ist signiert. Legen Sie erst eine Berichtigung an und importieren Sie dann in diese</translation>
    </message>
    <message>
        <source>Nothing was signed, because of these findings:</source>
        <translation>Wegen dieser Punkte wurde nichts signiert:</translation>
    </message>
    <message>
        <source>%1 has signed this scoring already. A change needs an amendment.</source>
        <translation>%1 hat diese Auswertung bereits signiert. Eine Änderung braucht eine Berichtigung.</translation>
    </message>
    <message>
        <source>The scorer has not signed this scoring yet. The physician signs after the scorer.</source>
        <translation>Die Auswertung ist noch nicht signiert. Die ärztliche Signatur folgt auf die der auswertenden Person.</translation>
    </message>
    <message>
        <source>%1 is sampled at %2 Hz, too slowly to show breaths</source>
        <translation>%1 ist mit %2 Hz abgetastet, zu langsam, um Atemzüge zu zeigen</translation>
    </message>
    <message>
        <source>%1 is noisy or flat for most of the recording.</source>
        <translation>%1 ist im größten Teil der Aufzeichnung verrauscht oder flach.</translation>
    </message>
    <message>
        <source>fast activity up %1 times, for %2 s</source>
        <translation>schnelle Aktivität %1-fach erhöht, für %2 s</translation>
    </message>
    <message>
        <source>There is no chin EMG at 50 Hz or more, so arousals in R rest on the EEG alone.</source>
        <translation>Es gibt kein Kinn-EMG mit mindestens 50 Hz, daher beruhen Arousals in R allein auf dem EEG.</translation>
    </message>
    <message>
        <source>slow and muscle activity up %1 times</source>
        <translation>langsame Aktivität und Muskelaktivität %1-fach erhöht</translation>
    </message>
    <message>
        <source>a jump of %1 µV</source>
        <translation>ein Sprung von %1 µV</translation>
    </message>
    <message>
        <source>a slow sway of %1 µV</source>
        <translation>eine langsame Schwankung von %1 µV</translation>
    </message>
    <message>
        <source>%1 is not in volts, so electrode pops and sweat cannot be measured.</source>
        <translation>%1 ist nicht in Volt angegeben, daher lassen sich Elektrodensprünge und Schwitzartefakte nicht messen.</translation>
    </message>
    <message>
        <source>%1 carries no breathing, so it is not used.</source>
        <translation>%1 zeigt keine Atmung und wird daher nicht verwendet.</translation>
    </message>
    <message>
        <source>There is no flow channel, so apneas and hypopneas are read from the belts.</source>
        <translation>Es gibt keinen Flusskanal, daher werden Apnoen und Hypopnoen aus den Gurten abgelesen.</translation>
    </message>
    <message>
        <source>with a likely arousal</source>
        <translation>mit einem wahrscheinlichen Arousal</translation>
    </message>
    <message>
        <source>unconfirmed: no valid SpO2</source>
        <translation>unbestätigt: keine gültige SpO2</translation>
    </message>
    <message>
        <source>flattened breaths for %1 s</source>
        <translation>abgeflachte Atemzüge für %1 s</translation>
    </message>
    <message>
        <source>There is no effort channel, so no Cheyne-Stokes breathing is proposed.</source>
        <translation>Es gibt keinen Kanal für die Atemanstrengung, daher wird keine Cheyne-Stokes-Atmung vorgeschlagen.</translation>
    </message>
    <message>
        <source>%1 central events, with a cycle of %2 s</source>
        <translation>%1 zentrale Ereignisse mit einem Zyklus von %2 s</translation>
    </message>
    <message>
        <source>too few over two hours</source>
        <translation>zu wenige in zwei Stunden</translation>
    </message>
    <message>
        <source>Snoring</source>
        <translation>Schnarchen</translation>
    </message>
    <message>
        <source>Cheyne-Stokes breathing</source>
        <translation>Cheyne-Stokes-Atmung</translation>
    </message>
    <message>
        <source>Heart rhythm</source>
        <translation>Herzrhythmus</translation>
    </message>
    <message>
        <source>EEG artefacts</source>
        <translation>EEG-Artefakte</translation>
    </message>
    <message>
        <source>Spindles</source>
        <translation>Spindeln</translation>
    </message>
    <message>
        <source>K-complexes</source>
        <translation>K-Komplexe</translation>
    </message>
    <message>
        <source>Slow waves</source>
        <translation>Langsame Wellen</translation>
    </message>
    <message>
        <source>Rapid eye movements</source>
        <translation>Schnelle Augenbewegungen</translation>
    </message>
    <message>
        <source>Heartbeats</source>
        <translation>Herzschläge</translation>
    </message>
    <message>
        <source>There is no detector &apos;%1&apos;. The detectors are %2.</source>
        <translation>Es gibt keinen Detektor „%1“. Die Detektoren sind %2.</translation>
    </message>
    <message>
        <source>%1: not looked for, since there is no EEG at 50 Hz or more.</source>
        <translation>%1: nicht gesucht, da es kein EEG mit mindestens 50 Hz gibt.</translation>
    </message>
    <message>
        <source>There is no chin EMG in volts at 50 Hz or more, so its tone is not measured.</source>
        <translation>Es gibt kein Kinn-EMG in Volt mit mindestens 50 Hz, daher wird der Tonus nicht gemessen.</translation>
    </message>
    <message>
        <source>There is no ECG at 50 Hz or more and no pulse channel, so there is no heart rate.</source>
        <translation>Es gibt weder ein EKG mit mindestens 50 Hz noch einen Pulskanal, daher gibt es keine Herzfrequenz.</translation>
    </message>
    <message>
        <source>There is no EOG at 25 Hz or more, so no eye movement is found.</source>
        <translation>Es gibt kein EOG mit mindestens 25 Hz, daher werden keine Augenbewegungen gefunden.</translation>
    </message>
    <message>
        <source>%1 times the background</source>
        <translation>das %1-Fache des Hintergrunds</translation>
    </message>
    <message>
        <source>down to %1 per minute, for %2 s</source>
        <translation>bis hinab auf %1 pro Minute, für %2 s</translation>
    </message>
    <message>
        <source>up to %1 per minute, for %2 s</source>
        <translation>bis zu %1 pro Minute, für %2 s</translation>
    </message>
    <message>
        <source>no beat for %1 s</source>
        <translation>kein Schlag für %1 s</translation>
    </message>
    <message>
        <source>There is no ECG at 50 Hz or more and no pulse channel, so no heart event is proposed.</source>
        <translation>Es gibt weder ein EKG mit mindestens 50 Hz noch einen Pulskanal, daher wird kein Herzereignis vorgeschlagen.</translation>
    </message>
    <message>
        <source>There is no ECG at 50 Hz or more, so no beat or pause is found.</source>
        <translation>Es gibt kein EKG mit mindestens 50 Hz, daher werden weder Schläge noch Pausen gefunden.</translation>
    </message>
    <message>
        <source>%1 holds no usable SpO2, so no desaturation is proposed.</source>
        <translation>%1 enthält keine brauchbare SpO2, daher wird keine Entsättigung vorgeschlagen.</translation>
    </message>
    <message>
        <source>Hypopnea: drop proposed where the rule cannot be checked (%)</source>
        <translation>Hypopnoe: vorgeschlagener Abfall, wo die Regel nicht prüfbar ist (%)</translation>
    </message>
    <message>
        <source>Arousal: rise of fast activity (times)</source>
        <translation>Arousal: Anstieg der schnellen Aktivität (Faktor)</translation>
    </message>
    <message>
        <source>Arousal: shortest (s)</source>
        <translation>Arousal: kürzeste Dauer (s)</translation>
    </message>
    <message>
        <source>Arousal: sleep before it (s)</source>
        <translation>Arousal: Schlaf davor (s)</translation>
    </message>
    <message>
        <source>Arousal in R: chin rises for (s)</source>
        <translation>Arousal in R: Kinn-EMG steigt für (s)</translation>
    </message>
    <message>
        <source>Snoring: rise over the background (times)</source>
        <translation>Schnarchen: Anstieg über den Hintergrund (Faktor)</translation>
    </message>
    <message>
        <source>Snoring: fewest breaths in a row</source>
        <translation>Schnarchen: wenigste Atemzüge in Folge</translation>
    </message>
    <message>
        <source>Cheyne-Stokes: fewest central events in a row</source>
        <translation>Cheyne-Stokes: wenigste zentrale Ereignisse in Folge</translation>
    </message>
    <message>
        <source>Cheyne-Stokes: shortest cycle (s)</source>
        <translation>Cheyne-Stokes: kürzester Zyklus (s)</translation>
    </message>
    <message>
        <source>Cheyne-Stokes: central events per hour, over two hours</source>
        <translation>Cheyne-Stokes: zentrale Ereignisse pro Stunde, über zwei Stunden</translation>
    </message>
    <message>
        <source>Bradycardia: under (per minute)</source>
        <translation>Bradykardie: unter (pro Minute)</translation>
    </message>
    <message>
        <source>Tachycardia: over (per minute)</source>
        <translation>Tachykardie: über (pro Minute)</translation>
    </message>
    <message>
        <source>Bradycardia and tachycardia: longer than (s)</source>
        <translation>Bradykardie und Tachykardie: länger als (s)</translation>
    </message>
    <message>
        <source>Cardiac pause: longer than (s)</source>
        <translation>Herzpause: länger als (s)</translation>
    </message>
    <message>
        <source>Movement artefact: rise of power (times)</source>
        <translation>Bewegungsartefakt: Anstieg der Leistung (Faktor)</translation>
    </message>
    <message>
        <source>Electrode pop: jump (µV)</source>
        <translation>Elektrodensprung: Höhe (µV)</translation>
    </message>
    <message>
        <source>Sweat artefact: sway from peak to peak (µV)</source>
        <translation>Schwitzartefakt: Schwankung von Spitze zu Spitze (µV)</translation>
    </message>
    <message>
        <source>Spindle: power over its median (times)</source>
        <translation>Spindel: Leistung über ihrem Median (Faktor)</translation>
    </message>
    <message>
        <source>Spindle: share of the power at 4.5–30 Hz (%)</source>
        <translation>Spindel: Anteil an der Leistung bei 4,5–30 Hz (%)</translation>
    </message>
    <message>
        <source>Spindle: shortest (s)</source>
        <translation>Spindel: kürzeste Dauer (s)</translation>
    </message>
    <message>
        <source>K-complex: height over the background (times)</source>
        <translation>K-Komplex: Höhe über dem Hintergrund (Faktor)</translation>
    </message>
    <message>
        <source>Slow wave: from peak to peak (µV)</source>
        <translation>Langsame Welle: von Spitze zu Spitze (µV)</translation>
    </message>
    <message>
        <source>Rapid eye movement: step over the background (times)</source>
        <translation>Schnelle Augenbewegung: Sprung über dem Hintergrund (Faktor)</translation>
    </message>
    <message>
        <source>%1 is not in volts, so slow waves cannot be measured.</source>
        <translation>%1 ist nicht in Volt angegeben, daher lassen sich langsame Wellen nicht messen.</translation>
    </message>
    <message>
        <source>%1 µV from peak to peak</source>
        <translation>%1 µV von Spitze zu Spitze</translation>
    </message>
    <message>
        <source>There is no snore channel at 50 Hz or more and no nasal pressure at 100 Hz or more, so no snoring is proposed.</source>
        <translation>Es gibt weder einen Schnarchkanal mit mindestens 50 Hz noch Nasendruck mit mindestens 100 Hz, daher wird kein Schnarchen vorgeschlagen.</translation>
    </message>
    <message>
        <source>bursts in %1 breaths in a row</source>
        <translation>Geräusche in %1 Atemzügen in Folge</translation>
    </message>
    <message>
        <source>Its events are at clock times, but the night has no clock. Give the recording too, or give the events in seconds.</source>
        <translation>Ihre Ereignisse haben Uhrzeiten, die Nacht aber nicht. Geben Sie auch die Aufzeichnung an oder die Ereignisse in Sekunden.</translation>
    </message>
    <message>
        <source>Event labels with no type here, to be mapped or ignored with --labels: %1.</source>
        <translation>Ereignisbezeichnungen ohne Typ, mit --labels zuzuordnen oder zu ignorieren: %1.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is neither N1 nor N2 nor N3, but spans several stages. Map it with --labels</source>
        <translation>„%1“ ist weder N1 noch N2 noch N3, sondern umfasst mehrere Stadien. Ordnen Sie es mit --labels zu</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no sleep stage, such as W, N1, N2, N3, R or ?. Correct it, or map it with --labels</source>
        <translation>„%1“ ist kein Schlafstadium wie W, N1, N2, N3, R oder ?. Korrigieren Sie es oder ordnen Sie es mit --labels zu</translation>
    </message>
    <message>
        <source>Its stages change only every %1 values, yet each value was taken as 30 s. If each is %2 s, use --step %2.</source>
        <translation>Ihre Stadien wechseln nur alle %1 Werte, doch jeder Wert wurde als 30 s gelesen. Wenn jeder %2 s dauert, verwenden Sie --step %2.</translation>
    </message>
    <message>
        <source>some of its times have an offset from UTC, and some have none</source>
        <translation>manche Zeiten haben einen Versatz zu UTC und manche keinen</translation>
    </message>
    <message>
        <source>It lists changes of stage and no end, so the last stage was given one epoch. With the recording, it holds to the end.</source>
        <translation>Sie nennt Stadienwechsel, aber kein Ende; das letzte Stadium erhielt daher eine Epoche. Mit der Aufzeichnung gilt es bis zum Ende.</translation>
    </message>
    <message>
        <source>It gives clock times alone, so seconds count from its first event, at %1. With the recording, they count from its start.</source>
        <translation>Sie nennt nur Uhrzeiten; die Sekunden zählen daher ab dem ersten Ereignis um %1. Mit der Aufzeichnung zählen sie ab deren Beginn.</translation>
    </message>
    <message>
        <source>Events that were proposed by rule and that no person has reviewed: %1.</source>
        <translation>Nach Regeln vorgeschlagene Ereignisse, die niemand geprüft hat: %1.</translation>
    </message>
    <message>
        <source>XML with the root %1 is no scoring that Nightscore reads. Export it as EDF+ or as a table</source>
        <translation>XML mit der Wurzel %1 ist keine Auswertung, die Nightscore liest. Exportieren Sie sie als EDF+ oder als Tabelle</translation>
    </message>
    <message>
        <source>it is a workbook or an archive. Save the sheet as CSV</source>
        <translation>sie ist eine Arbeitsmappe oder ein Archiv. Speichern Sie das Blatt als CSV</translation>
    </message>
    <message>
        <source>it holds the work of %1 scorers. Choose one with --scorer-number, from 1 to %1</source>
        <translation>sie enthält die Arbeit von %1 Auswertenden. Wählen Sie mit --scorer-number von 1 bis %1</translation>
    </message>
    <message>
        <source>This format has no room to say so, and they will read back as a person&apos;s work.</source>
        <translation>Dieses Format kann das nicht vermerken; beim Einlesen gelten sie als Arbeit eines Menschen.</translation>
    </message>
    <message>
        <source>With no events, this format has no room to say which families were scored.</source>
        <translation>Ohne Ereignisse kann dieses Format nicht vermerken, welche Ereignisgruppen ausgewertet wurden.</translation>
    </message>
    <message>
        <source>the output would replace an input. Choose another name.</source>
        <translation>die Ausgabe würde eine Eingabe ersetzen. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>No sidecar was written, since it would replace %1. So the model and the rules are not stated; choose another name to keep them.</source>
        <translation>Es wurde keine Begleitdatei geschrieben, da sie %1 ersetzen würde. Modell und Regeln sind daher nicht vermerkt; wählen Sie einen anderen Namen, um sie zu erhalten.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no range of unreviewed epochs, such as 1-120</source>
        <translation>„%1“ ist kein Bereich ungeprüfter Epochen wie 1-120</translation>
    </message>
    <message>
        <source>Its sidecar counts %1 unreviewed stages but does not say which, so all count as unreviewed.</source>
        <translation>Die Begleitdatei zählt %1 ungeprüfte Stadien, nennt sie aber nicht; daher gelten alle als ungeprüft.</translation>
    </message>
    <message>
        <source>it has no headings, and its second times may be ends or durations. Say which with --times ends or --times durations</source>
        <translation>sie hat keine Überschriften, und ihre zweiten Zeiten können Enden oder Dauern sein. Entscheiden Sie mit --times ends oder --times durations</translation>
    </message>
    <message>
        <source>Its second column was taken as flags, which were left out.</source>
        <translation>Ihre zweite Spalte wurde als Kennzeichen gelesen und weggelassen.</translation>
    </message>
    <message>
        <source>its JSON holds no list of stages, as that of YASA, Dreem or ScoringHero does. If it is a BIDS sidecar, import the .tsv file beside it</source>
        <translation>ihr JSON enthält keine Liste von Stadien wie das von YASA, Dreem oder ScoringHero. Ist es eine BIDS-Begleitdatei, importieren Sie die .tsv-Datei daneben</translation>
    </message>
    <message>
        <source>its JSON has more than the limit of %1 objects or %2 values</source>
        <translation>ihr JSON überschreitet die Grenze von %1 Objekten oder %2 Werten</translation>
    </message>
    <message>
        <source>Empty lines before the first stage, which were not taken as epochs: %1.</source>
        <translation>Leere Zeilen vor dem ersten Stadium, die nicht als Epochen zählen: %1.</translation>
    </message>
    <message>
        <source>it has events at clock times, but no start time</source>
        <translation>sie hat Ereignisse mit Uhrzeiten, aber keine Startzeit</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no meaning for the label &apos;%2&apos;. Choose from: %3</source>
        <translation>„%1“ ist keine Bedeutung für die Bezeichnung „%2“. Zur Wahl stehen: %3</translation>
    </message>
    <message>
        <source>the label &apos;%1&apos; has two meanings</source>
        <translation>die Bezeichnung „%1“ hat zwei Bedeutungen</translation>
    </message>
    <message>
        <source>the answers could not be saved</source>
        <translation>die Antworten konnten nicht gespeichert werden</translation>
    </message>
    <message>
        <source>&apos;%1&apos; may have a separator of thousands. Save the numbers without one</source>
        <translation>„%1“ enthält vielleicht ein Tausendertrennzeichen. Speichern Sie die Zahlen ohne</translation>
    </message>
    <message>
        <source>%1. If its times are not seconds, use --time-unit</source>
        <translation>%1. Wenn die Zeiten keine Sekunden sind, verwenden Sie --time-unit</translation>
    </message>
    <message>
        <source>the empty lines %1 to %2 may be unscored epochs. Say so with --empty-lines unscored, or else use --empty-lines skip</source>
        <translation>die leeren Zeilen %1 bis %2 können unbewertete Epochen sein. Bestätigen Sie das mit --empty-lines unscored oder verwenden Sie --empty-lines skip</translation>
    </message>
    <message>
        <source>its duration and its end disagree. If durations are not seconds, use --time-unit</source>
        <translation>Dauer und Ende widersprechen sich. Wenn die Dauern keine Sekunden sind, verwenden Sie --time-unit</translation>
    </message>
    <message>
        <source>it gives only ends, by the clock, so its start is unknown. Add a column start</source>
        <translation>sie nennt nur Enden als Uhrzeit, ihr Beginn ist daher unbekannt. Fügen Sie eine Spalte start hinzu</translation>
    </message>
    <message>
        <source>it has no start, and its end or duration is missing or runs backwards</source>
        <translation>sie hat keinen Beginn, und ihr Ende oder ihre Dauer fehlt oder läuft rückwärts</translation>
    </message>
    <message>
        <source>its stages leave gaps, so each may hold until the next or last one epoch. Say which with --times changes or --times epochs</source>
        <translation>ihre Stadien lassen Lücken; jedes kann bis zum nächsten gelten oder eine Epoche dauern. Entscheiden Sie mit --times changes oder --times epochs</translation>
    </message>
    <message>
        <source>its stages last under a second. If its times are not seconds, use --time-unit</source>
        <translation>ihre Stadien dauern unter einer Sekunde. Wenn die Zeiten keine Sekunden sind, verwenden Sie --time-unit</translation>
    </message>
    <message>
        <source>Stages that overlap an earlier one, which was kept: %1.</source>
        <translation>Stadien, die ein früheres überlappen, das beibehalten wurde: %1.</translation>
    </message>
    <message>
        <source>Gaps between its stages, which stay unscored: %1 s.</source>
        <translation>Lücken zwischen den Stadien, die unbewertet bleiben: %1 s.</translation>
    </message>
    <message>
        <source>the unit of its column &apos;%1&apos; is unknown. Name the column such as onset (s), onset (ms) or duration (min)</source>
        <translation>die Einheit der Spalte „%1“ ist unbekannt. Nennen Sie die Spalte etwa onset (s), onset (ms) oder duration (min)</translation>
    </message>
    <message>
        <source>its first time is not 0, so the times may be the starts or the ends of the stages. Say which with --times starts, --times ends or --times durations</source>
        <translation>ihre erste Zeit ist nicht 0; die Zeiten können Anfänge oder Enden der Stadien sein. Entscheiden Sie mit --times starts, --times ends oder --times durations</translation>
    </message>
    <message>
        <source>the event &apos;%1&apos; has no start. Add a column onset</source>
        <translation>das Ereignis „%1“ hat keinen Beginn. Fügen Sie eine Spalte onset hinzu</translation>
    </message>
    <message>
        <source>Rows with no label, which were left out: %1.</source>
        <translation>Zeilen ohne Bezeichnung, die weggelassen wurden: %1.</translation>
    </message>
    <message>
        <source>an XML element has more than the limit of %1 attributes</source>
        <translation>ein XML-Element überschreitet die Grenze von %1 Attributen</translation>
    </message>
    <message>
        <source>it is larger than the limit of 32 MiB for XML</source>
        <translation>sie ist größer als die Grenze von 32 MiB für XML</translation>
    </message>
    <message>
        <source>the proposal has another length than the recording, so it cannot learn</source>
        <translation>der Vorschlag hat eine andere Länge als die Aufzeichnung und kann daher nicht lernen</translation>
    </message>
    <message>
        <source>no epoch has a person&apos;s stage to review it by</source>
        <translation>keine Epoche hat ein von einer Person vergebenes Stadium, an dem sie geprüft werden könnte</translation>
    </message>
    <message>
        <source>this model needs a recording, since it reads the waveform</source>
        <translation>dieses Modell braucht eine Aufzeichnung, da es den Signalverlauf liest</translation>
    </message>
    <message>
        <source>it changed while it was read</source>
        <translation>die Datei wurde während des Lesens geändert</translation>
    </message>
    <message>
        <source>it is neither a recording nor a feature table</source>
        <translation>die Datei ist weder eine Aufzeichnung noch eine Merkmalstabelle</translation>
    </message>
    <message>
        <source>the copy would replace its original. Choose another name</source>
        <translation>die Kopie würde ihr Original ersetzen. Wählen Sie einen anderen Namen</translation>
    </message>
    <message>
        <source>Annotations that are no known stage or event, and were left out: %1.</source>
        <translation>Ausgelassene Annotationen, die kein bekanntes Stadium oder Ereignis sind: %1.</translation>
    </message>
    <message>
        <source>the copies would lie among their originals. Choose another folder</source>
        <translation>die Kopien lägen zwischen ihren Originalen. Wählen Sie einen anderen Ordner</translation>
    </message>
    <message>
        <source>its signal %1 may hold text, but is not labelled EDF Annotations</source>
        <translation>ihr Signal %1 kann Text enthalten, heißt aber nicht EDF Annotations</translation>
    </message>
    <message>
        <source>The signals&apos; headers had to be changed, mostly for words that are not known to be safe. The copy will not find the original&apos;s case.</source>
        <translation>Die Signalköpfe mussten geändert werden, meist wegen Wörtern, die nicht als unbedenklich bekannt sind. Die Kopie findet den Fall des Originals nicht.</translation>
    </message>
    <message>
        <source>it needs the columns name and type</source>
        <translation>sie braucht die Spalten name und type</translation>
    </message>
    <message>
        <source>The channel types were not read. %1</source>
        <translation>Die Kanaltypen wurden nicht gelesen. %1</translation>
    </message>
    <message>
        <source>it is larger than the limit of 4 MiB for a BrainVision header</source>
        <translation>sie überschreitet die Grenze von 4 MiB für eine BrainVision-Kopfdatei</translation>
    </message>
    <message>
        <source>The header names %1, which is missing; %2 was read instead.</source>
        <translation>Die Kopfdatei nennt %1, die fehlt; stattdessen wurde %2 gelesen.</translation>
    </message>
    <message>
        <source>its %1 is %2. Export it again with %3</source>
        <translation>ihr %1 ist %2. Exportieren Sie sie erneut mit %3</translation>
    </message>
    <message>
        <source>its line Ch%1 is missing, or has no usable resolution</source>
        <translation>ihre Zeile Ch%1 fehlt oder hat keine brauchbare Auflösung</translation>
    </message>
    <message>
        <source>it needs the lines DataFile, NumberOfChannels and SamplingInterval</source>
        <translation>sie braucht die Zeilen DataFile, NumberOfChannels und SamplingInterval</translation>
    </message>
    <message>
        <source>its SamplingInterval is not within the limits of 10 µs and 14 days</source>
        <translation>ihr SamplingInterval liegt nicht zwischen 10 µs und 14 Tagen</translation>
    </message>
    <message>
        <source>its data file %1 is missing or cannot be read</source>
        <translation>ihre Datendatei %1 fehlt oder ist nicht lesbar</translation>
    </message>
    <message>
        <source>The marker file %1 is missing, so the start time and any pauses are unknown.</source>
        <translation>Die Markerdatei %1 fehlt, daher sind Startzeit und etwaige Pausen unbekannt.</translation>
    </message>
    <message>
        <source>the size of its data file does not fit the header; it may be cut short</source>
        <translation>die Größe ihrer Datendatei passt nicht zur Kopfdatei; sie ist vielleicht abgeschnitten</translation>
    </message>
    <message>
        <source>The size of the data file does not fit the header; %1 samples a channel were read.</source>
        <translation>Die Größe der Datendatei passt nicht zur Kopfdatei; je Kanal wurden %1 Abtastwerte gelesen.</translation>
    </message>
    <message>
        <source>Some markers lie outside the recording and were left out.</source>
        <translation>Einige Marker liegen außerhalb der Aufzeichnung und wurden ausgelassen.</translation>
    </message>
    <message>
        <source>Some segments have no usable time; each was put straight after the one before.</source>
        <translation>Einige Segmente haben keine brauchbare Zeit; jedes wurde direkt an das vorige gesetzt.</translation>
    </message>
    <message>
        <source>%1 is typically %2 µV, and no EEG is this large. Its unit, %3, is probably wrong, and so are its amplitudes and powers.</source>
        <translation>%1 hat typischerweise %2 µV, und so groß ist kein EEG. Die Einheit %3 ist vermutlich falsch, und damit auch Amplituden und Leistungen.</translation>
    </message>
    <message>
        <source>%1 is typically %2 µV, and no EEG is this small. Its unit, %3, is probably wrong, and so are its amplitudes and powers.</source>
        <translation>%1 hat typischerweise %2 µV, und so klein ist kein EEG. Die Einheit %3 ist vermutlich falsch, und damit auch Amplituden und Leistungen.</translation>
    </message>
    <message>
        <source>The spectrum of %1 shows a filter at about %2 Hz. It bends β and all else that is measured over %3 Hz.</source>
        <translation>Das Spektrum von %1 zeigt einen Filter bei etwa %2 Hz. Er verfälscht β und alles andere, was im Bereich %3 Hz gemessen wird.</translation>
    </message>
    <message>
        <source>The spectrum of %1 lacks slow waves, as behind a high-pass filter. That bends β and all else that is measured over %2 Hz.</source>
        <translation>Dem Spektrum von %1 fehlen langsame Wellen, wie hinter einem Hochpass. Das verfälscht β und alles andere, was im Bereich %2 Hz gemessen wird.</translation>
    </message>
    <message>
        <source>it is a database, and no output replaces one. Choose another name.</source>
        <translation>sie ist eine Datenbank, und keine Ausgabe ersetzt eine solche. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>in a BIDS folder it holds copies, so it is left out</source>
        <translation>in einem BIDS-Ordner enthält er Kopien und wird daher ausgelassen</translation>
    </message>
    <message>
        <source>its name, or its folder&apos;s, is not UTF-8. Rename it</source>
        <translation>ihr Name oder der ihres Ordners ist kein UTF-8. Benennen Sie sie um</translation>
    </message>
    <message>
        <source>it is a link to something that is not there</source>
        <translation>sie ist eine Verknüpfung, deren Ziel fehlt</translation>
    </message>
    <message>
        <source>it is EDF or BDF under another extension. Rename it to .edf or .bdf</source>
        <translation>sie ist EDF oder BDF mit anderer Endung. Benennen Sie sie in .edf oder .bdf um</translation>
    </message>
    <message>
        <source>its format is not read. If it is a recording, export it as EDF</source>
        <translation>ihr Format wird nicht gelesen. Falls sie eine Aufzeichnung ist, exportieren Sie sie als EDF</translation>
    </message>
    <message>
        <source>the roles cannot be saved in it</source>
        <translation>die Rollen lassen sich darin nicht speichern</translation>
    </message>
    <message>
        <source>The recording has no channel %1.</source>
        <translation>Die Aufzeichnung hat keinen Kanal %1.</translation>
    </message>
    <message>
        <source>Channel %1 is left out, since the records last 0 s.</source>
        <translation>Kanal %1 wird ausgelassen, da die Datensätze 0 s dauern.</translation>
    </message>
    <message>
        <source>it has been overwritten since it was opened, so it no longer holds this night</source>
        <translation>sie wurde seit dem Öffnen überschrieben und enthält diese Nacht nicht mehr</translation>
    </message>
    <message>
        <source>%1 is marked as bad in channels.tsv.</source>
        <translation>%1 ist in channels.tsv als schlecht markiert.</translation>
    </message>
    <message>
        <source>Chin</source>
        <translation>Kinn</translation>
    </message>
    <message>
        <source>it is a part of a BrainVision recording. Open %1</source>
        <translation>sie ist Teil einer BrainVision-Aufzeichnung. Öffnen Sie %1</translation>
    </message>
    <message>
        <source>The role of these channels is uncertain, so check it and set it by hand: %1.</source>
        <translation>Die Rolle dieser Kanäle ist unsicher; prüfen Sie sie und legen Sie sie von Hand fest: %1.</translation>
    </message>
    <message>
        <source>its annotations are larger than the limit of 64 MiB</source>
        <translation>ihre Annotationen überschreiten die Grenze von 64 MiB</translation>
    </message>
    <message>
        <source>it has more than the limit of %1 gaps</source>
        <translation>sie hat mehr als die zulässigen %1 Lücken</translation>
    </message>
    <message>
        <source>it needs a role and a regular expression</source>
        <translation>sie braucht eine Rolle und einen regulären Ausdruck</translation>
    </message>
    <message>
        <source>EEG</source>
        <translation>EEG</translation>
    </message>
    <message>
        <source>EOG</source>
        <translation>EOG</translation>
    </message>
    <message>
        <source>snoring sound</source>
        <translation>Schnarchgeräusch</translation>
    </message>
    <message>
        <source>nasal pressure</source>
        <translation>Nasendruck</translation>
    </message>
    <message>
        <source>thermal flow</source>
        <translation>thermischer Fluss</translation>
    </message>
    <message>
        <source>PAP flow</source>
        <translation>PAP-Fluss</translation>
    </message>
    <message>
        <source>pulse rate</source>
        <translation>Pulsfrequenz</translation>
    </message>
    <message>
        <source>body position</source>
        <translation>Körperlage</translation>
    </message>
    <message>
        <source>no role</source>
        <translation>keine Rolle</translation>
    </message>
    <message>
        <source>Birth date</source>
        <translation>Geburtsdatum</translation>
    </message>
    <message>
        <source>Sex</source>
        <translation>Geschlecht</translation>
    </message>
    <message>
        <source>Height (cm)</source>
        <translation>Größe (cm)</translation>
    </message>
    <message>
        <source>Weight (kg)</source>
        <translation>Gewicht (kg)</translation>
    </message>
    <message>
        <source>BMI (kg/m²)</source>
        <translation>BMI (kg/m²)</translation>
    </message>
    <message>
        <source>Epworth score</source>
        <translation>Epworth-Wert</translation>
    </message>
    <message>
        <source>Referrer</source>
        <translation>Überweiser</translation>
    </message>
    <message>
        <source>Indication</source>
        <translation>Indikation</translation>
    </message>
    <message>
        <source>Medicines</source>
        <translation>Medikamente</translation>
    </message>
    <message>
        <source>Medical history</source>
        <translation>Anamnese</translation>
    </message>
    <message>
        <source>Write the sex as F, M or D, or leave it empty.</source>
        <translation>Schreiben Sie das Geschlecht als F, M oder D, oder lassen Sie es leer.</translation>
    </message>
    <message>
        <source>%1 is longer than the limit of %2 characters.</source>
        <translation>%1 ist länger als die Grenze von %2 Zeichen.</translation>
    </message>
    <message>
        <source>A record has no field &apos;%1&apos;. Its fields are %2.</source>
        <translation>Eine Akte hat kein Feld „%1“. Ihre Felder sind %2.</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nein</translation>
    </message>
    <message>
        <source>no SpO2 channel</source>
        <translation>kein SpO2-Kanal</translation>
    </message>
    <message>
        <source>no recording</source>
        <translation>keine Aufzeichnung</translation>
    </message>
    <message>
        <source>SpO2 invalid</source>
        <translation>SpO2 ungültig</translation>
    </message>
    <message>
        <source>no channel</source>
        <translation>kein Kanal</translation>
    </message>
    <message>
        <source>unknown labels</source>
        <translation>unbekannte Bezeichnungen</translation>
    </message>
    <message>
        <source>RERAs not scored</source>
        <translation>RERAs nicht ausgewertet</translation>
    </message>
    <message>
        <source>SpO2 mostly invalid</source>
        <translation>SpO2 überwiegend ungültig</translation>
    </message>
    <message>
        <source>AHI by the 3% or arousal rule (/h)</source>
        <translation>AHI nach der Regel 3 % oder Arousal (/h)</translation>
    </message>
    <message>
        <source>AHI by the 4% rule (/h)</source>
        <translation>AHI nach der 4-%-Regel (/h)</translation>
    </message>
    <message>
        <source>Obstructive AHI (/h)</source>
        <translation>Obstruktiver AHI (/h)</translation>
    </message>
    <message>
        <source>Central AHI (/h)</source>
        <translation>Zentraler AHI (/h)</translation>
    </message>
    <message>
        <source>Mean apnea or hypopnea (s)</source>
        <translation>Mittlere Apnoe oder Hypopnoe (s)</translation>
    </message>
    <message>
        <source>Longest apnea or hypopnea (s)</source>
        <translation>Längste Apnoe oder Hypopnoe (s)</translation>
    </message>
    <message>
        <source>Obstructive apneas</source>
        <translation>Obstruktive Apnoen</translation>
    </message>
    <message>
        <source>Central apneas</source>
        <translation>Zentrale Apnoen</translation>
    </message>
    <message>
        <source>Mixed apneas</source>
        <translation>Gemischte Apnoen</translation>
    </message>
    <message>
        <source>Apneas of no stated type</source>
        <translation>Apnoen ohne Typ</translation>
    </message>
    <message>
        <source>Hypopneas</source>
        <translation>Hypopnoen</translation>
    </message>
    <message>
        <source>RERAs</source>
        <translation>RERAs</translation>
    </message>
    <message>
        <source>SpO2 invalid (min)</source>
        <translation>SpO2 ungültig (min)</translation>
    </message>
    <message>
        <source>Time at or under 88% (min)</source>
        <translation>Zeit bei oder unter 88 % (min)</translation>
    </message>
    <message>
        <source>After a breathing event</source>
        <translation>Nach einem Atemereignis</translation>
    </message>
    <message>
        <source>With a limb movement</source>
        <translation>Mit einer Beinbewegung</translation>
    </message>
    <message>
        <source>With neither scored</source>
        <translation>Mit keinem von beiden</translation>
    </message>
    <message>
        <source>Limb movements in sleep</source>
        <translation>Beinbewegungen im Schlaf</translation>
    </message>
    <message>
        <source>PLMS</source>
        <translation>PLMS</translation>
    </message>
    <message>
        <source>PLMS with arousal</source>
        <translation>PLMS mit Arousal</translation>
    </message>
    <message>
        <source>Heart rate</source>
        <translation>Herzfrequenz</translation>
    </message>
    <message>
        <source>Mean in sleep (/min)</source>
        <translation>Mittel im Schlaf (/min)</translation>
    </message>
    <message>
        <source>Lowest in sleep (/min)</source>
        <translation>Niedrigste im Schlaf (/min)</translation>
    </message>
    <message>
        <source>Highest in sleep (/min)</source>
        <translation>Höchste im Schlaf (/min)</translation>
    </message>
    <message>
        <source>Highest in the recording (/min)</source>
        <translation>Höchste in der Aufzeichnung (/min)</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>Epochs for β</source>
        <translation>Epochen für β</translation>
    </message>
    <message>
        <source>Other apneas</source>
        <translation>Andere Apnoen</translation>
    </message>
    <message>
        <source>Breathing events by stage</source>
        <translation>Atemereignisse nach Stadium</translation>
    </message>
    <message>
        <source>Breathing events by position</source>
        <translation>Atemereignisse nach Körperlage</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Unbekannt</translation>
    </message>
    <message>
        <source>This scoring was signed in Nightscore 0.1, which kept no copy of the report. The results are worked out again from its stored data alone, by today&apos;s definitions, and may differ from those that were signed. Amend it for the results that need the recording.</source>
        <translation>Diese Auswertung wurde in Nightscore 0.1 signiert, das keine Kopie des Berichts aufbewahrte. Die Zahlen sind allein aus ihren gespeicherten Daten nach den heutigen Definitionen neu berechnet und können von den signierten abweichen. Legen Sie für die Zahlen, die die Aufzeichnung brauchen, eine Berichtigung an.</translation>
    </message>
    <message>
        <source>The recording was not at hand, so oxygen, position and heart rate are left out.</source>
        <translation>Die Aufzeichnung war nicht verfügbar, daher fehlen Sauerstoff, Körperlage und Herzfrequenz.</translation>
    </message>
    <message>
        <source>Amended.</source>
        <translation>Berichtigt.</translation>
    </message>
    <message>
        <source>proposals that nobody has decided: %1.</source>
        <translation>Vorschläge, über die niemand entschieden hat: %1.</translation>
    </message>
    <message>
        <source>imported as proposals by rule, and counted although no review is recorded.</source>
        <translation>als Vorschläge nach Regel importiert und gezählt, obwohl keine Prüfung vermerkt ist.</translation>
    </message>
    <message>
        <source>ticked as scored, but the recording has no channel for them.</source>
        <translation>als ausgewertet markiert, aber die Aufzeichnung hat dafür keinen Kanal.</translation>
    </message>
    <message>
        <source>Proposed findings that nobody has decided: %1.</source>
        <translation>Vorgeschlagene Befunde, über die niemand entschieden hat: %1.</translation>
    </message>
    <message>
        <source>The indices wait until these unknown labels are mapped or ignored: %1.</source>
        <translation>Die Indizes warten, bis diese unbekannten Bezeichnungen zugeordnet oder ignoriert sind: %1.</translation>
    </message>
    <message>
        <source>No epoch in bed has a stage.</source>
        <translation>Keine Epoche der Bettzeit hat ein Stadium.</translation>
    </message>
    <message>
        <source>The recording has gaps of %1 min in all. Epochs that touch them count as unscored.</source>
        <translation>Die Aufzeichnung hat Lücken von zusammen %1 min. Epochen, die sie berühren, gelten als nicht ausgewertet.</translation>
    </message>
    <message>
        <source>Epochs %1 to %2 have no stage.</source>
        <translation>Die Epochen %1 bis %2 haben kein Stadium.</translation>
    </message>
    <message>
        <source>Lights off is not marked, so the results start with the analysis.</source>
        <translation>Licht aus ist nicht markiert, daher beginnen die Zahlen mit der Analyse.</translation>
    </message>
    <message>
        <source>Lights on is not marked, so the results end with the analysis.</source>
        <translation>Licht an ist nicht markiert, daher enden die Zahlen mit der Analyse.</translation>
    </message>
    <message>
        <source>The lights were on from %1 to %2. That counts as time in bed.</source>
        <translation>Das Licht war von %1 bis %2 an. Das zählt als Bettzeit.</translation>
    </message>
    <message>
        <source>Patient details are missing: %1.</source>
        <translation>Patientenangaben fehlen: %1.</translation>
    </message>
    <message>
        <source>Hypopneas count as scored: nobody has stated their rule.</source>
        <translation>Hypopnoen zählen wie ausgewertet: Niemand hat ihre Regel angegeben.</translation>
    </message>
    <message>
        <source>With no usable SpO2, the hypopneas could not be checked against that rule.</source>
        <translation>Ohne brauchbare SpO2 ließen sich die Hypopnoen nicht an dieser Regel prüfen.</translation>
    </message>
    <message>
        <source>Arousals are not fully scored, so the AHI by the 3% rule may be too low.</source>
        <translation>Arousals sind nicht vollständig ausgewertet, daher kann der AHI nach der 3-%-Regel zu niedrig sein.</translation>
    </message>
    <message>
        <source>Limits that differ from the defaults: %1.</source>
        <translation>Grenzwerte, die von den Vorgaben abweichen: %1.</translation>
    </message>
    <message>
        <source>Events that are too short or too long for their rule, and count all the same: %1.</source>
        <translation>Ereignisse, die für ihre Regel zu kurz oder zu lang sind und dennoch zählen: %1.</translation>
    </message>
    <message>
        <source>Events that overlap another of their family, and count once with it: %1.</source>
        <translation>Ereignisse, die ein anderes ihrer Gruppe überlappen und mit ihm einmal zählen: %1.</translation>
    </message>
    <message>
        <source>SpO2 is invalid for more than half of the sleep, so no index is measured from it.</source>
        <translation>Die SpO2 ist in mehr als der Hälfte des Schlafs ungültig, daher wird kein Index aus ihr gemessen.</translation>
    </message>
    <message>
        <source>β is the aperiodic exponent of %1, without poor fits and marked artefacts.</source>
        <translation>β ist der aperiodische Exponent von %1, ohne schlechte Anpassungen und markierte Artefakte.</translation>
    </message>
    <message>
        <source>normal</source>
        <translation>normal</translation>
    </message>
    <message>
        <source>mild</source>
        <translation>leicht</translation>
    </message>
    <message>
        <source>moderate</source>
        <translation>mittel</translation>
    </message>
    <message>
        <source>severe</source>
        <translation>schwer</translation>
    </message>
    <message>
        <source>a signed report is damaged</source>
        <translation>ein signierter Bericht ist beschädigt</translation>
    </message>
    <message>
        <source>Hypopnea rule: %1 → %2</source>
        <translation>Hypopnoe-Regel: %1 → %2</translation>
    </message>
    <message>
        <source>Limits of the event rules changed</source>
        <translation>Grenzwerte der Ereignisregeln geändert</translation>
    </message>
    <message>
        <source>What is fully scored changed</source>
        <translation>Geändert, was vollständig ausgewertet ist</translation>
    </message>
    <message>
        <source>The report&apos;s text or content changed</source>
        <translation>Text oder Inhalt des Berichts geändert</translation>
    </message>
    <message>
        <source>Label &apos;%1&apos; mapped to %2</source>
        <translation>Bezeichnung „%1“ zugeordnet: %2</translation>
    </message>
    <message>
        <source>Events accepted in bulk: %1</source>
        <translation>Gesammelt angenommene Ereignisse: %1</translation>
    </message>
    <message>
        <source>Events rejected in bulk: %1</source>
        <translation>Gesammelt abgelehnte Ereignisse: %1</translation>
    </message>
    <message>
        <source>Autonomic arousal</source>
        <translation>Autonomes Arousal</translation>
    </message>
    <message>
        <source>Hypoventilation</source>
        <translation>Hypoventilation</translation>
    </message>
    <message>
        <source>Bradycardia</source>
        <translation>Bradykardie</translation>
    </message>
    <message>
        <source>Tachycardia</source>
        <translation>Tachykardie</translation>
    </message>
    <message>
        <source>Cardiac pause</source>
        <translation>Herzpause</translation>
    </message>
    <message>
        <source>Atrial fibrillation</source>
        <translation>Vorhofflimmern</translation>
    </message>
    <message>
        <source>Other arrhythmia</source>
        <translation>Andere Arrhythmie</translation>
    </message>
    <message>
        <source>Bruxism</source>
        <translation>Bruxismus</translation>
    </message>
    <message>
        <source>REM without atonia</source>
        <translation>R ohne Atonie</translation>
    </message>
    <message>
        <source>Analysis start</source>
        <translation>Analysebeginn</translation>
    </message>
    <message>
        <source>Analysis stop</source>
        <translation>Analyseende</translation>
    </message>
    <message>
        <source>Calibration</source>
        <translation>Kalibrierung</translation>
    </message>
    <message>
        <source>Ignored</source>
        <translation>Ignoriert</translation>
    </message>
    <message>
        <source>Spindle</source>
        <translation>Spindel</translation>
    </message>
    <message>
        <source>K-complex</source>
        <translation>K-Komplex</translation>
    </message>
    <message>
        <source>Slow wave</source>
        <translation>Langsame Welle</translation>
    </message>
    <message>
        <source>Rapid eye movement</source>
        <translation>Schnelle Augenbewegung</translation>
    </message>
    <message>
        <source>Heartbeat</source>
        <translation>Herzschlag</translation>
    </message>
    <message>
        <source>Obstructive hypopnea</source>
        <translation>Obstruktive Hypopnoe</translation>
    </message>
    <message>
        <source>Central hypopnea</source>
        <translation>Zentrale Hypopnoe</translation>
    </message>
    <message>
        <source>Mixed hypopnea</source>
        <translation>Gemischte Hypopnoe</translation>
    </message>
    <message>
        <source>Respiratory arousal</source>
        <translation>Respiratorisches Arousal</translation>
    </message>
    <message>
        <source>Limb movement arousal</source>
        <translation>Arousal bei Beinbewegung</translation>
    </message>
    <message>
        <source>Spontaneous arousal</source>
        <translation>Spontanes Arousal</translation>
    </message>
    <message>
        <source>Left leg movement</source>
        <translation>Bewegung des linken Beins</translation>
    </message>
    <message>
        <source>Right leg movement</source>
        <translation>Bewegung des rechten Beins</translation>
    </message>
    <message>
        <source>Movement of both legs</source>
        <translation>Bewegung beider Beine</translation>
    </message>
    <message>
        <source>Movement artefact</source>
        <translation>Bewegungsartefakt</translation>
    </message>
    <message>
        <source>Electrode pop</source>
        <translation>Elektrodensprung</translation>
    </message>
    <message>
        <source>Sweat artefact</source>
        <translation>Schwitzartefakt</translation>
    </message>
    <message>
        <source>4%</source>
        <translation>4 %</translation>
    </message>
    <message>
        <source>as scored</source>
        <translation>wie ausgewertet</translation>
    </message>
    <message>
        <source>Epochs whose knee is negative: %1 of %2. Their spectra have no bend in the fit&apos;s range, so their knees mean nothing; fit them without one.</source>
        <translation>Epochen mit negativem Knie: %1 von %2. Ihre Spektren haben im Anpassungsbereich keinen Knick, ihr Knie ist also bedeutungslos; passen Sie sie ohne Knie an.</translation>
    </message>
    <message>
        <source>its spectra would pass the limit of 512 MiB. End the fit at a lower frequency</source>
        <translation>ihre Spektren würden die Grenze von 512 MiB überschreiten. Beenden Sie die Anpassung bei einer niedrigeren Frequenz</translation>
    </message>
    <message>
        <source>a waveform model takes up to 186 hours, summed over the leads. Choose fewer leads, or a model that works on features</source>
        <translation>ein Kurvenmodell verarbeitet bis zu 186 Stunden, über die Ableitungen summiert. Wählen Sie weniger Ableitungen oder ein Modell, das mit Merkmalen arbeitet</translation>
    </message>
    <message>
        <source>nightscore-nn gave an answer that does not fit the request (%1)</source>
        <translation>nightscore-nn gab eine Antwort, die nicht zur Anfrage passt (%1)</translation>
    </message>
    <message>
        <source>it speaks version %1 of the pipe, and this program version %2. Use the nightscore-nn of this release</source>
        <translation>es verwendet Version %1 des Protokolls, dieses Programm aber Version %2. Verwenden Sie das nightscore-nn dieser Ausgabe</translation>
    </message>
    <message>
        <source>Oxygen and heart rate</source>
        <translation>Sauerstoff und Herzfrequenz</translation>
    </message>
    <message>
        <source>Open the file by itself to decide.</source>
        <translation>Öffnen Sie die Datei einzeln, um zu entscheiden.</translation>
    </message>
    <message>
        <source>The database is read-only, so nothing can be changed.</source>
        <translation>Die Datenbank ist schreibgeschützt, daher lässt sich nichts ändern.</translation>
    </message>
    <message>
        <source>This stretch is marked already: %1. It is now selected.</source>
        <translation>Dieser Abschnitt ist schon markiert: %1. Das Ereignis ist jetzt ausgewählt.</translation>
    </message>
    <message>
        <source>Signing</source>
        <translation>Signieren</translation>
    </message>
    <message>
        <source>Some edits are not saved yet, so nothing was signed.</source>
        <translation>Einige Änderungen sind noch nicht gespeichert, daher wurde nichts signiert.</translation>
    </message>
    <message>
        <source>This case was erased, or a backup was restored, while it was open. Your work goes on as case %1.</source>
        <translation>Während dieser Fall offen war, wurde er gelöscht oder eine Sicherung zurückgespielt. Ihre Arbeit geht als Fall %1 weiter.</translation>
    </message>
    <message>
        <source>Another program changed scoring #%1, or restored a backup. Your work goes on as scoring #%2, and nothing was overwritten.</source>
        <translation>Ein anderes Programm hat Auswertung #%1 geändert oder eine Sicherung zurückgespielt. Ihre Arbeit geht als Auswertung #%2 weiter, und nichts wurde überschrieben.</translation>
    </message>
    <message>
        <source>%1, so the night is left out.</source>
        <translation>%1, daher wird die Nacht ausgelassen.</translation>
    </message>
    <message>
        <source>all its stages are a model&apos;s proposal that no person has reviewed</source>
        <translation>alle ihre Stadien sind ein Modellvorschlag, den niemand geprüft hat</translation>
    </message>
    <message>
        <source>%1: stages that are a model&apos;s unreviewed proposal, and count as unscored: %2.</source>
        <translation>%1: Stadien, die ein ungeprüfter Modellvorschlag sind und als nicht bewertet zählen: %2.</translation>
    </message>
    <message>
        <source>Anonymous copies</source>
        <translation>Anonyme Kopien</translation>
    </message>
    <message>
        <source>Copies written: %1. Files that failed: %2. This list is the only record of whose each copy is: keep it apart from them.</source>
        <translation>Geschriebene Kopien: %1. Fehlgeschlagene Dateien: %2. Nur diese Liste sagt, wem jede Kopie gehört: Bewahren Sie sie getrennt auf.</translation>
    </message>
    <message>
        <source>The folder of recordings</source>
        <translation>Der Ordner der Aufzeichnungen</translation>
    </message>
    <message>
        <source>The folder for the copies</source>
        <translation>Der Ordner für die Kopien</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>A copy has the same samples and known annotations, and no name, date or free text. The recording is not touched.</source>
        <translation>Eine Kopie hat dieselben Messwerte und bekannten Annotationen, aber keinen Namen, kein Datum und keinen Freitext. Die Aufzeichnung bleibt unberührt.</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>The open recording</source>
        <translation>Die offene Aufzeichnung</translation>
    </message>
    <message>
        <source>A recording</source>
        <translation>Eine Aufzeichnung</translation>
    </message>
    <message>
        <source>A folder of recordings</source>
        <translation>Einen Ordner mit Aufzeichnungen</translation>
    </message>
    <message>
        <source>%1; another version is open</source>
        <translation>%1; eine andere Fassung ist offen</translation>
    </message>
    <message>
        <source>Patient and study…</source>
        <translation>Patient und Untersuchung…</translation>
    </message>
    <message>
        <source>Erase a signed case</source>
        <translation>Einen signierten Fall löschen</translation>
    </message>
    <message>
        <source>%1 has signed its report, which is erased with it. To go on, type that name.</source>
        <translation>%1 hat den Bericht signiert, der mit gelöscht wird. Geben Sie zum Fortfahren diesen Namen ein.</translation>
    </message>
    <message>
        <source>Signer&apos;s name</source>
        <translation>Name der Signatur</translation>
    </message>
    <message>
        <source>That is not the signer&apos;s name.</source>
        <translation>Das ist nicht der Name der Signatur.</translation>
    </message>
    <message>
        <source>Times are</source>
        <translation>Zeiten sind</translation>
    </message>
    <message>
        <source>starts</source>
        <translation>Anfänge</translation>
    </message>
    <message>
        <source>changes of stage</source>
        <translation>Stadienwechsel</translation>
    </message>
    <message>
        <source>single epochs</source>
        <translation>einzelne Epochen</translation>
    </message>
    <message>
        <source>ends</source>
        <translation>Enden</translation>
    </message>
    <message>
        <source>durations</source>
        <translation>Dauern</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>Empty lines</source>
        <translation>Leerzeilen</translation>
    </message>
    <message>
        <source>Undecided</source>
        <translation>Unentschieden</translation>
    </message>
    <message>
        <source>unscored</source>
        <translation>nicht ausgewertet</translation>
    </message>
    <message>
        <source>skipped</source>
        <translation>übersprungen</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Kodierung</translation>
    </message>
    <message>
        <source>Seconds a value</source>
        <translation>Sekunden je Wert</translation>
    </message>
    <message>
        <source>Ignore the undecided</source>
        <translation>Unentschiedene ignorieren</translation>
    </message>
    <message>
        <source>Unknown labels</source>
        <translation>Unbekannte Bezeichnungen</translation>
    </message>
    <message>
        <source>This scoring has no unknown label.</source>
        <translation>Diese Auswertung hat keine unbekannte Bezeichnung.</translation>
    </message>
    <message>
        <source>Say what each label means. Indices wait while one that could count is undecided.</source>
        <translation>Geben Sie an, was jede Bezeichnung bedeutet. Die Indizes warten, solange eine unentschieden ist, die zählen könnte.</translation>
    </message>
    <message>
        <source>Patient and study</source>
        <translation>Patient und Untersuchung</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Akte</translation>
    </message>
    <message>
        <source>The patient&apos;s studies</source>
        <translation>Untersuchungen des Patienten</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>A signed report keeps the details that it was signed with. Amend the scoring to issue it with these.</source>
        <translation>Ein signierter Bericht behält die Angaben, mit denen er signiert wurde. Legen Sie eine Berichtigung an, um ihn mit diesen auszugeben.</translation>
    </message>
    <message>
        <source>It is another case&apos;s patient…</source>
        <translation>Es ist der Patient eines anderen Falls…</translation>
    </message>
    <message>
        <source>Name, ID, birth date and sex change for all %1 studies of this patient.</source>
        <translation>Name, ID, Geburtsdatum und Geschlecht ändern sich für alle %1 Untersuchungen dieses Patienten.</translation>
    </message>
    <message>
        <source>Case</source>
        <translation>Fall</translation>
    </message>
    <message>
        <source>Choose a study of the same patient</source>
        <translation>Wählen Sie eine Untersuchung desselben Patienten</translation>
    </message>
    <message>
        <source>Select a study.</source>
        <translation>Wählen Sie eine Untersuchung.</translation>
    </message>
    <message>
        <source>By</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Feld</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Nachher</translation>
    </message>
    <message>
        <source>It is not this patient&apos;s</source>
        <translation>Sie gehört nicht zu diesem Patienten</translation>
    </message>
    <message>
        <source>Agreement (%)</source>
        <translation>Übereinstimmung (%)</translation>
    </message>
    <message>
        <source>Epochs reviewed (%)</source>
        <translation>Geprüfte Epochen (%)</translation>
    </message>
    <message>
        <source>fixed</source>
        <translation>fest</translation>
    </message>
    <message>
        <source>learning</source>
        <translation>lernend</translation>
    </message>
    <message>
        <source>Review by a simulated scorer. Nights: %1</source>
        <translation>Prüfung durch einen simulierten Auswerter. Nächte: %1</translation>
    </message>
    <message>
        <source>An editable copy. The signatures cover the PDF alone.</source>
        <translation>Eine bearbeitbare Kopie. Die Signaturen gelten nur für das PDF.</translation>
    </message>
    <message>
        <source>Nightscore %1, not a medical device</source>
        <translation>Nightscore %1, kein Medizinprodukt</translation>
    </message>
    <message>
        <source>This build of Qt cannot write OpenDocument text.</source>
        <translation>Dieses Qt kann keinen OpenDocument-Text schreiben.</translation>
    </message>
    <message>
        <source>Age %1</source>
        <translation>Alter %1</translation>
    </message>
    <message>
        <source>Referred by: %1</source>
        <translation>Überwiesen von: %1</translation>
    </message>
    <message>
        <source>Indication: %1</source>
        <translation>Indikation: %1</translation>
    </message>
    <message>
        <source>per hour</source>
        <translation>pro Stunde</translation>
    </message>
    <message>
        <source>minutes</source>
        <translation>Minuten</translation>
    </message>
    <message>
        <source>AHI as scored</source>
        <translation>AHI wie ausgewertet</translation>
    </message>
    <message>
        <source>AHI, 3% or arousal</source>
        <translation>AHI, 3 % oder Arousal</translation>
    </message>
    <message>
        <source>AHI, 4%</source>
        <translation>AHI, 4 %</translation>
    </message>
    <message>
        <source>Lowest SpO2</source>
        <translation>Niedrigste SpO2</translation>
    </message>
    <message>
        <source>Sleep time</source>
        <translation>Schlafzeit</translation>
    </message>
    <message>
        <source>Sleep efficiency</source>
        <translation>Schlafeffizienz</translation>
    </message>
    <message>
        <source>Sleep latency</source>
        <translation>Einschlaflatenz</translation>
    </message>
    <message>
        <source>REM latency</source>
        <translation>R-Latenz</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Hypopnea rule: %1</source>
        <translation>Hypopnoe-Regel: %1</translation>
    </message>
    <message>
        <source>not signed</source>
        <translation>nicht signiert</translation>
    </message>
    <message>
        <source>account %1</source>
        <translation>Konto %1</translation>
    </message>
    <message>
        <source>Interpretation</source>
        <translation>Beurteilung</translation>
    </message>
    <message>
        <source>Signatures</source>
        <translation>Signaturen</translation>
    </message>
    <message>
        <source>Scorer: %1</source>
        <translation>Auswertung: %1</translation>
    </message>
    <message>
        <source>Physician: %1</source>
        <translation>Ärztlich: %1</translation>
    </message>
    <message>
        <source>Signed in Nightscore 0.1, and worked out again from the stored scoring.</source>
        <translation>In Nightscore 0.1 signiert und aus der gespeicherten Auswertung neu berechnet.</translation>
    </message>
    <message>
        <source>Open points:</source>
        <translation>Offene Punkte:</translation>
    </message>
    <message>
        <source>Signed over these open points:</source>
        <translation>Trotz dieser offenen Punkte signiert:</translation>
    </message>
    <message>
        <source>Without results</source>
        <translation>Ohne Zahlen</translation>
    </message>
    <message>
        <source>EEG findings</source>
        <translation>EEG-Befund</translation>
    </message>
    <message>
        <source>ECG findings</source>
        <translation>EKG-Befund</translation>
    </message>
    <message>
        <source>Behaviour</source>
        <translation>Verhalten</translation>
    </message>
    <message>
        <source>The technologist&apos;s comments</source>
        <translation>Anmerkungen zur Auswertung</translation>
    </message>
    <message>
        <source>Notes during the night</source>
        <translation>Notizen während der Nacht</translation>
    </message>
    <message>
        <source>Epoch %1</source>
        <translation>Epoche %1</translation>
    </message>
    <message>
        <source>The lab&apos;s report</source>
        <translation>Der Bericht des Labors</translation>
    </message>
    <message>
        <source>Logo</source>
        <translation>Logo</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papier</translation>
    </message>
    <message>
        <source>Hypopnea rule of new scorings</source>
        <translation>Hypopnoe-Regel neuer Auswertungen</translation>
    </message>
    <message>
        <source>Stock phrases, one a line</source>
        <translation>Textbausteine, einer je Zeile</translation>
    </message>
    <message>
        <source>None of these changes a report that is signed.</source>
        <translation>Nichts davon ändert einen signierten Bericht.</translation>
    </message>
    <message>
        <source>I have reviewed the imported proposals</source>
        <translation>Ich habe die importierten Vorschläge geprüft</translation>
    </message>
    <message>
        <source>Position values</source>
        <translation>Werte der Körperlage</translation>
    </message>
    <message>
        <source>Phrases</source>
        <translation>Bausteine</translation>
    </message>
    <message>
        <source>Edit the phrases…</source>
        <translation>Bausteine bearbeiten…</translation>
    </message>
    <message>
        <source>No point is open.</source>
        <translation>Kein Punkt ist offen.</translation>
    </message>
    <message>
        <source>Signed and frozen. Scoring &gt; Amend makes a new version.</source>
        <translation>Signiert und eingefroren. Eine Berichtigung legt eine neue Fassung an.</translation>
    </message>
    <message>
        <source>Sign as the physician</source>
        <translation>Ärztlich signieren</translation>
    </message>
    <message>
        <source>The report is still reading the recording. Try again when that is done.</source>
        <translation>Der Bericht liest noch die Aufzeichnung. Versuchen Sie es danach erneut.</translation>
    </message>
    <message>
        <source>Editable document</source>
        <translation>Bearbeitbares Dokument</translation>
    </message>
    <message>
        <source>The report is still reading the recording. Sign when that is done.</source>
        <translation>Der Bericht liest noch die Aufzeichnung. Signieren Sie danach.</translation>
    </message>
    <message>
        <source>These points are open. Double-click one to go to it.</source>
        <translation>Diese Punkte sind offen. Ein Doppelklick führt jeweils hin.</translation>
    </message>
    <message>
        <source>Sign over them. The report prints them</source>
        <translation>Trotzdem signieren. Der Bericht nennt sie</translation>
    </message>
    <message>
        <source>Settle the open points, or tick that you sign over them.</source>
        <translation>Beheben Sie die offenen Punkte, oder bestätigen Sie, dass Sie trotzdem signieren.</translation>
    </message>
    <message>
        <source>%1 has signed the scoring. Your signature adds the interpretation to that report, and then nothing in it can change.</source>
        <translation>%1 hat die Auswertung signiert. Ihre Signatur fügt diesem Bericht die Beurteilung hinzu; danach lässt sich nichts mehr darin ändern.</translation>
    </message>
    <message>
        <source>Physician&apos;s name</source>
        <translation>Name (ärztlich)</translation>
    </message>
    <message>
        <source>Open points</source>
        <translation>Offene Punkte</translation>
    </message>
    <message>
        <source>Double-click a point to go to it.</source>
        <translation>Ein Doppelklick auf einen Punkt führt hin.</translation>
    </message>
    <message>
        <source>Start the lab&apos;s new scorings with these too</source>
        <translation>Auch neue Auswertungen des Labors damit beginnen</translation>
    </message>
    <message>
        <source>read-only</source>
        <translation>schreibgeschützt</translation>
    </message>
    <message>
        <source>Another program has erased this case or restored a backup, so what you see is no longer stored. Your next change stores it again.</source>
        <translation>Ein anderes Programm hat diesen Fall gelöscht oder eine Sicherung zurückgespielt; was Sie sehen, ist nicht mehr gespeichert. Ihre nächste Änderung speichert es wieder.</translation>
    </message>
    <message>
        <source>Store it now</source>
        <translation>Jetzt speichern</translation>
    </message>
    <message>
        <source>%1. Your scoring is safe. Close the night, and find its recording again.</source>
        <translation>%1. Ihre Auswertung ist sicher. Schließen Sie die Nacht und suchen Sie ihre Aufzeichnung erneut.</translation>
    </message>
    <message>
        <source>Whose recording is this?</source>
        <translation>Wem gehört diese Aufzeichnung?</translation>
    </message>
    <message>
        <source>It belongs to this case</source>
        <translation>Sie gehört zu diesem Fall</translation>
    </message>
    <message>
        <source>Make a new case</source>
        <translation>Neuen Fall anlegen</translation>
    </message>
    <message>
        <source>Edits that are not saved yet: %1. The window closes as soon as they are; closing it anyway loses them.</source>
        <translation>Noch nicht gespeicherte Änderungen: %1. Das Fenster schließt, sobald sie gespeichert sind; wer es trotzdem schließt, verliert sie.</translation>
    </message>
    <message>
        <source>A report holds at most %1 signal pages.</source>
        <translation>Ein Bericht enthält höchstens %1 Signalseiten.</translation>
    </message>
    <message>
        <source>The report now prints epoch %1.</source>
        <translation>Der Bericht zeigt jetzt Epoche %1.</translation>
    </message>
    <message>
        <source>The report no longer prints epoch %1.</source>
        <translation>Der Bericht zeigt Epoche %1 nicht mehr.</translation>
    </message>
    <message>
        <source>Put this page in the report, or take it out</source>
        <translation>Diese Seite in den Bericht aufnehmen oder herausnehmen</translation>
    </message>
    <message>
        <source>Log of faults</source>
        <translation>Fehlerprotokoll</translation>
    </message>
    <message>
        <source>It holds no patient details, and is kept in %1.</source>
        <translation>Es enthält keine Patientenangaben und liegt in %1.</translation>
    </message>
    <message>
        <source>No fault has been logged.</source>
        <translation>Es wurde kein Fehler protokolliert.</translation>
    </message>
    <message>
        <source>Epochs %1 to %2 accepted</source>
        <translation>Epochen %1 bis %2 übernommen</translation>
    </message>
    <message>
        <source>Preparing to learn</source>
        <translation>Lernen wird vorbereitet</translation>
    </message>
    <message>
        <source>Second look</source>
        <translation>Zweiter Blick</translation>
    </message>
    <message>
        <source>No events are proposed in blind scoring.</source>
        <translation>Bei blinder Auswertung werden keine Ereignisse vorgeschlagen.</translation>
    </message>
    <message>
        <source>Accepted, with what is linked: %1</source>
        <translation>Übernommen, samt Verknüpftem: %1</translation>
    </message>
    <message>
        <source>Rejected, with what is linked: %1</source>
        <translation>Verworfen, samt Verknüpftem: %1</translation>
    </message>
    <message>
        <source>%1 cannot be changed to: %2</source>
        <translation>%1 lässt sich nicht ändern in: %2</translation>
    </message>
    <message>
        <source>There is no other type for: %1</source>
        <translation>Es gibt keinen anderen Typ für: %1</translation>
    </message>
    <message>
        <source>Nothing near this event can be linked to it.</source>
        <translation>In der Nähe dieses Ereignisses lässt sich nichts verknüpfen.</translation>
    </message>
    <message>
        <source>overlaps another, and counts once with it</source>
        <translation>überlappt ein anderes und zählt mit ihm einmal</translation>
    </message>
    <message>
        <source>linked: %1</source>
        <translation>verknüpft: %1</translation>
    </message>
    <message>
        <source>confidence %1</source>
        <translation>Sicherheit %1</translation>
    </message>
    <message>
        <source>Arousal and movement</source>
        <translation>Arousal und Bewegung</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>Herz</translation>
    </message>
    <message>
        <source>Notes and marks</source>
        <translation>Notizen und Marken</translation>
    </message>
    <message>
        <source>Finding spindles and other patterns</source>
        <translation>Spindeln und andere Muster werden gesucht</translation>
    </message>
    <message>
        <source>The proposal cannot learn from your stages. %1</source>
        <translation>Der Vorschlag kann nicht aus Ihren Stadien lernen. %1</translation>
    </message>
    <message>
        <source>Your last stages restaged no other epoch.</source>
        <translation>Ihren letzten Stadien ist keine Epoche gefolgt.</translation>
    </message>
    <message>
        <source>Followed, %1 of %2: now %3. The model&apos;s first proposal was %4.</source>
        <translation>Gefolgt, %1 von %2: jetzt %3. Der erste Vorschlag des Modells war %4.</translation>
    </message>
    <message>
        <source>Usual</source>
        <translation>Üblich</translation>
    </message>
    <message>
        <source>%1 %2 per row</source>
        <translation>%1 %2 je Zeile</translation>
    </message>
    <message>
        <source>As recorded</source>
        <translation>Wie aufgezeichnet</translation>
    </message>
    <message>
        <source>As its label suggests</source>
        <translation>Wie die Bezeichnung nahelegt</translation>
    </message>
    <message>
        <source>Roles of the channels</source>
        <translation>Rollen der Kanäle</translation>
    </message>
    <message>
        <source>Gain</source>
        <translation>Verstärkung</translation>
    </message>
    <message>
        <source>Low-frequency filter</source>
        <translation>Untere Grenzfrequenz</translation>
    </message>
    <message>
        <source>High-frequency filter</source>
        <translation>Obere Grenzfrequenz</translation>
    </message>
    <message>
        <source>Role: %1</source>
        <translation>Rolle: %1</translation>
    </message>
    <message>
        <source>What its values mean…</source>
        <translation>Bedeutung der Werte…</translation>
    </message>
    <message>
        <source>Hide %1</source>
        <translation>%1 ausblenden</translation>
    </message>
    <message>
        <source>Show again</source>
        <translation>Wieder einblenden</translation>
    </message>
    <message>
        <source>Reset all rows</source>
        <translation>Alle Zeilen zurücksetzen</translation>
    </message>
    <message>
        <source>Its desaturation</source>
        <translation>Zugehörige Entsättigung</translation>
    </message>
    <message>
        <source>Its arousal</source>
        <translation>Zugehöriges Arousal</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Let the rules decide</source>
        <translation>Die Regeln entscheiden lassen</translation>
    </message>
    <message>
        <source>Subtype</source>
        <translation>Untertyp</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Beginn</translation>
    </message>
    <message>
        <source>Give a start from %1 to %2.</source>
        <translation>Geben Sie einen Beginn von %1 bis %2 an.</translation>
    </message>
    <message>
        <source>Propose</source>
        <translation>Vorschlagen</translation>
    </message>
    <message>
        <source>Flow channel</source>
        <translation>Atemflusskanal</translation>
    </message>
    <message>
        <source>Whichever shows breathing</source>
        <translation>Der jeweils Atmung zeigt</translation>
    </message>
    <message>
        <source>Tick at least one kind of event.</source>
        <translation>Kreuzen Sie mindestens eine Ereignisart an.</translation>
    </message>
    <message>
        <source>Recorders code positions differently. Write, for example: %1</source>
        <translation>Geräte kodieren Lagen verschieden. Schreiben Sie zum Beispiel: %1</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>Accepted or drawn</source>
        <translation>Übernommen oder gezeichnet</translation>
    </message>
    <message>
        <source>All types</source>
        <translation>Alle Typen</translation>
    </message>
    <message>
        <source>Any confidence</source>
        <translation>Jede Sicherheit</translation>
    </message>
    <message>
        <source>Confidence from %1</source>
        <translation>Sicherheit ab %1</translation>
    </message>
    <message>
        <source>Confidence under %1</source>
        <translation>Sicherheit unter %1</translation>
    </message>
    <message>
        <source>Selected: %1 of %2</source>
        <translation>Gewählt: %1 von %2</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>Alle wählen</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>A full pass needs proposed stages.</source>
        <translation>Ein voller Durchlauf braucht vorgeschlagene Stadien.</translation>
    </message>
    <message>
        <source>Full pass. Any key stops it.</source>
        <translation>Voller Durchlauf. Jede Taste hält ihn an.</translation>
    </message>
    <message>
        <source>The night has ended.</source>
        <translation>Die Nacht ist zu Ende.</translation>
    </message>
    <message>
        <source>This epoch is doubtful.</source>
        <translation>Diese Epoche ist zweifelhaft.</translation>
    </message>
    <message>
        <source>Epochs seen in this pass: %1.</source>
        <translation>In diesem Durchlauf gesehene Epochen: %1.</translation>
    </message>
    <message>
        <source>Other events</source>
        <translation>Andere Ereignisse</translation>
    </message>
    <message>
        <source>How to review</source>
        <translation>Art der Durchsicht</translation>
    </message>
    <message>
        <source>Agreement to aim for (%)</source>
        <translation>Angestrebte Übereinstimmung (%)</translation>
    </message>
    <message>
        <source>Doubtful epochs</source>
        <translation>Zweifelhafte Epochen</translation>
    </message>
    <message>
        <source>As many as the aim needs</source>
        <translation>So viele, wie das Ziel braucht</translation>
    </message>
    <message>
        <source>All under a limit of confidence</source>
        <translation>Alle unter einer Sicherheitsgrenze</translation>
    </message>
    <message>
        <source>Order of the doubts</source>
        <translation>Reihenfolge der Zweifel</translation>
    </message>
    <message>
        <source>In time</source>
        <translation>Zeitlich</translation>
    </message>
    <message>
        <source>Least sure first</source>
        <translation>Unsicherste zuerst</translation>
    </message>
    <message>
        <source>A stage key on a doubtful epoch goes to the next doubt</source>
        <translation>Eine Stadientaste auf einer zweifelhaften Epoche führt zur nächsten</translation>
    </message>
    <message>
        <source>The proposal learns from my stages</source>
        <translation>Der Vorschlag lernt aus meinen Stadien</translation>
    </message>
    <message>
        <source>Full pass: seconds for each page</source>
        <translation>Voller Durchlauf: Sekunden je Seite</translation>
    </message>
    <message>
        <source>Full pass: at a doubtful epoch</source>
        <translation>Voller Durchlauf: bei zweifelhafter Epoche</translation>
    </message>
    <message>
        <source>Stop there</source>
        <translation>Anhalten</translation>
    </message>
    <message>
        <source>Slow down</source>
        <translation>Langsamer werden</translation>
    </message>
    <message>
        <source>%1 (uncertain)</source>
        <translation>%1 (unsicher)</translation>
    </message>
    <message>
        <source>%1 (set by hand)</source>
        <translation>%1 (von Hand gesetzt)</translation>
    </message>
    <message>
        <source>A role says what a channel measures, for staging, events and the page. It is kept for all recordings of this recorder.</source>
        <translation>Die Rolle sagt, was ein Kanal misst: für Stadien, Ereignisse und die Seite. Sie gilt für alle Aufzeichnungen dieses Geräts.</translation>
    </message>
    <message>
        <source>Hidden rows: %1</source>
        <translation>Ausgeblendete Zeilen: %1</translation>
    </message>
    <message>
        <source>Scored</source>
        <translation>Ausgewertet</translation>
    </message>
    <message>
        <source>Suggested</source>
        <translation>Nahegelegt</translation>
    </message>
    <message>
        <source>Your other stages of this night speak against these. Click one to see its epoch.</source>
        <translation>Ihre übrigen Stadien dieser Nacht sprechen gegen diese. Ein Klick zeigt die Epoche.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Your other stages speak for %1 here.</source>
        <translation>Ihre übrigen Stadien sprechen hier für %1.</translation>
    </message>
    <message>
        <source>Leave blind scoring to take a second look.</source>
        <translation>Beenden Sie die blinde Auswertung für einen zweiten Blick.</translation>
    </message>
    <message>
        <source>Stages that deserve a second look: %1</source>
        <translation>Stadien, die einen zweiten Blick verdienen: %1</translation>
    </message>
    <message>
        <source>Choose what to propose…</source>
        <translation>Wählen, was vorgeschlagen wird…</translation>
    </message>
    <message>
        <source>Show spindles and other patterns</source>
        <translation>Spindeln und andere Muster zeigen</translation>
    </message>
    <message>
        <source>Previous proposed event</source>
        <translation>Voriges vorgeschlagenes Ereignis</translation>
    </message>
    <message>
        <source>Change to the next subtype</source>
        <translation>Zum nächsten Untertyp wechseln</translation>
    </message>
    <message>
        <source>Link another desaturation, or none</source>
        <translation>Andere Entsättigung verknüpfen, oder keine</translation>
    </message>
    <message>
        <source>Link another arousal, or none</source>
        <translation>Anderes Arousal verknüpfen, oder keines</translation>
    </message>
    <message>
        <source>Change event</source>
        <translation>Ereignis ändern</translation>
    </message>
    <message>
        <source>Next restaged epoch</source>
        <translation>Nächste gefolgte Epoche</translation>
    </message>
    <message>
        <source>Previous restaged epoch</source>
        <translation>Vorige gefolgte Epoche</translation>
    </message>
    <message>
        <source>Learning is on.</source>
        <translation>Lernen ist eingeschaltet.</translation>
    </message>
    <message>
        <source>Learning is off.</source>
        <translation>Lernen ist ausgeschaltet.</translation>
    </message>
    <message>
        <source>Accept, and go to the next doubt</source>
        <translation>Übernehmen und zum nächsten Zweifel</translation>
    </message>
    <message>
        <source>Full pass from here</source>
        <translation>Voller Durchlauf ab hier</translation>
    </message>
    <message>
        <source>Unknown labels that were taken as remarks, and not counted: %1.</source>
        <translation>Unbekannte Bezeichnungen, als Bemerkungen genommen und nicht gezählt: %1.</translation>
    </message>
    <message>
        <source>Alpha</source>
        <translation>Alpha</translation>
    </message>
    <message>
        <source>Chin and eyes on R</source>
        <translation>Kinn und Augen zu R</translation>
    </message>
    <message>
        <source>No epoch was staged, so there is nothing to explain.</source>
        <translation>Keine Epoche wurde klassifiziert, also gibt es nichts zu erklären.</translation>
    </message>
    <message>
        <source>Epoch %1 was not staged, so there is nothing to explain.</source>
        <translation>Epoche %1 wurde nicht klassifiziert, also gibt es nichts zu erklären.</translation>
    </message>
    <message>
        <source>EEG delta</source>
        <translation>EEG-Delta</translation>
    </message>
    <message>
        <source>EEG theta</source>
        <translation>EEG-Theta</translation>
    </message>
    <message>
        <source>EEG alpha</source>
        <translation>EEG-Alpha</translation>
    </message>
    <message>
        <source>EEG sigma and beta</source>
        <translation>EEG-Sigma und -Beta</translation>
    </message>
    <message>
        <source>EEG over 25 Hz</source>
        <translation>EEG über 25 Hz</translation>
    </message>
    <message>
        <source>EEG slow bursts</source>
        <translation>Langsame EEG-Ausbrüche</translation>
    </message>
    <message>
        <source>EEG fast bursts</source>
        <translation>Schnelle EEG-Ausbrüche</translation>
    </message>
    <message>
        <source>EEG bandwidth</source>
        <translation>EEG-Bandbreite</translation>
    </message>
    <message>
        <source>EOG under 4 Hz</source>
        <translation>EOG unter 4 Hz</translation>
    </message>
    <message>
        <source>EOG over 4 Hz</source>
        <translation>EOG über 4 Hz</translation>
    </message>
    <message>
        <source>Occipital under 8 Hz</source>
        <translation>Okzipital unter 8 Hz</translation>
    </message>
    <message>
        <source>Occipital alpha</source>
        <translation>Okzipitales Alpha</translation>
    </message>
    <message>
        <source>Occipital over 12 Hz</source>
        <translation>Okzipital über 12 Hz</translation>
    </message>
    <message>
        <source>Chin EMG</source>
        <translation>Kinn-EMG</translation>
    </message>
    <message>
        <source>%1% of the epoch</source>
        <translation>%1 % der Epoche</translation>
    </message>
    <message>
        <source>Alpha in more than half of an epoch means W.</source>
        <translation>Alpha in mehr als der Hälfte einer Epoche bedeutet W.</translation>
    </message>
    <message>
        <source>N3 is where slow waves fill a fifth of an epoch or more.</source>
        <translation>N3 gilt, wo langsame Wellen mindestens ein Fünftel einer Epoche füllen.</translation>
    </message>
    <message>
        <source>%1 µV, %2 × usual</source>
        <translation>%1 µV, %2 × üblich</translation>
    </message>
    <message>
        <source>The chin is at its lowest in R, unless atonia is lost.</source>
        <translation>Der Kinntonus ist in R am niedrigsten, außer die Atonie fehlt.</translation>
    </message>
    <message>
        <source>A spindle marks N2.</source>
        <translation>Eine Spindel kennzeichnet N2.</translation>
    </message>
    <message>
        <source>A K-complex with no arousal marks N2.</source>
        <translation>Ein K-Komplex ohne Arousal kennzeichnet N2.</translation>
    </message>
    <message>
        <source>Eye movements</source>
        <translation>Augenbewegungen</translation>
    </message>
    <message>
        <source>Rapid eye movements belong to W and R.</source>
        <translation>Schnelle Augenbewegungen gehören zu W und R.</translation>
    </message>
    <message>
        <source>not measured</source>
        <translation>nicht gemessen</translation>
    </message>
    <message>
        <source>This needs the nightscore-nn of this release.</source>
        <translation>Dazu wird das nightscore-nn dieser Version benötigt.</translation>
    </message>
    <message>
        <source>this model cannot be used: it takes %1 of the %2 twice, or this version does not measure that</source>
        <translation>dieses Modell ist nicht verwendbar: Es nimmt %1 von %2 doppelt, oder diese Version misst das nicht</translation>
    </message>
    <message>
        <source>%1 is flat or noisy, so it was left out of staging.</source>
        <translation>%1 ist flach oder verrauscht und blieb bei der Stadienbestimmung außen vor.</translation>
    </message>
    <message>
        <source>Epochs in which %1 is flat or noisy, and was left out of staging: %2.</source>
        <translation>Epochen, in denen %1 flach oder verrauscht ist und bei der Stadienbestimmung außen vor blieb: %2.</translation>
    </message>
    <message>
        <source>There is no signal &apos;%1&apos;. Choose from %2.</source>
        <translation>Es gibt kein Signal „%1“. Zur Wahl stehen %2.</translation>
    </message>
    <message>
        <source>The table has no column %1, so its other %2 columns were left out.</source>
        <translation>Der Tabelle fehlt die Spalte %1, daher blieben ihre übrigen %2-Spalten außen vor.</translation>
    </message>
    <message>
        <source>it has changed since it staged the night. Stage again</source>
        <translation>es hat sich seit der Stadienbestimmung geändert. Bestimmen Sie die Stadien erneut</translation>
    </message>
    <message>
        <source>No stage is proposed.</source>
        <translation>Es ist kein Stadium vorgeschlagen.</translation>
    </message>
    <message>
        <source>Another model made this proposal (%1). Stage again to see the reasons of %2.</source>
        <translation>Dieser Vorschlag stammt von einem anderen Modell (%1). Bestimmen Sie die Stadien erneut, um die Gründe von %2 zu sehen.</translation>
    </message>
    <message>
        <source>it has %1 states for %2 epochs</source>
        <translation>sie hat %1 Zustände für %2 Epochen</translation>
    </message>
    <message>
        <source>The advice needs %1 epochs each of W, NREM and R.</source>
        <translation>Die Korrektur braucht je %1 Epochen W, NREM und R.</translation>
    </message>
    <message>
        <source>Warning: the training nights have no %1, so the model cannot learn it.</source>
        <translation>Warnung: Die Trainingsnächte enthalten kein %1, also kann das Modell es nicht lernen.</translation>
    </message>
    <message>
        <source>Warning: the training nights have too little %1 to learn it well (epochs: %2).</source>
        <translation>Warnung: Die Trainingsnächte enthalten zu wenig %1, um es gut zu lernen (Epochen: %2).</translation>
    </message>
    <message>
        <source>How far two scorings of this night agree.</source>
        <translation>Wie weit zwei Auswertungen dieser Nacht übereinstimmen.</translation>
    </message>
    <message>
        <source>Influence as CSV…</source>
        <translation>Einfluss als CSV…</translation>
    </message>
    <message>
        <source>The proposal is by another model, %1.</source>
        <translation>Der Vorschlag stammt von einem anderen Modell, %1.</translation>
    </message>
    <message>
        <source>Measuring the influence…</source>
        <translation>Einfluss wird gemessen…</translation>
    </message>
    <message>
        <source>Influence is how far the answer of %1 on %2 moves when an epoch is hidden from it, as a share of its column.</source>
        <translation>Der Einfluss gibt an, wie weit sich die Antwort von %1 auf %2 verschiebt, wenn eine Epoche verdeckt wird, als Anteil an der Spalte.</translation>
    </message>
    <message>
        <source>β and γ are not the EEG bands of those names: they say how steeply the EEG&apos;s power falls with frequency, which rises as sleep deepens.</source>
        <translation>β und γ sind nicht die gleichnamigen EEG-Bänder: Sie geben an, wie steil die EEG-Leistung mit der Frequenz abfällt, und steigen mit der Schlaftiefe.</translation>
    </message>
    <message>
        <source>The table as CSV…</source>
        <translation>Tabelle als CSV…</translation>
    </message>
    <message>
        <source>How strong each EEG frequency is. Rhythms such as alpha and spindles rise above the sloping line.</source>
        <translation>Wie stark jede EEG-Frequenz ist. Rhythmen wie Alpha und Spindeln ragen über die fallende Linie.</translation>
    </message>
    <message>
        <source>In the model</source>
        <translation>Im Modell</translation>
    </message>
    <message>
        <source>A bar to the right, or upwards, speaks for the stage: without it the model is less sure. The neighbours have the colours of their stages.</source>
        <translation>Ein Balken nach rechts oder oben spricht für das Stadium: Ohne ihn ist das Modell weniger sicher. Die Nachbarn tragen die Farben ihrer Stadien.</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>Aus %1</translation>
    </message>
    <message>
        <source>It gave %1 before your reviews</source>
        <translation>Vor Ihren Prüfungen ergab es %1</translation>
    </message>
    <message>
        <source>Neighbouring epochs</source>
        <translation>Benachbarte Epochen</translation>
    </message>
    <message>
        <source>EOG, chin and an occipital lead are read beside them, by the channels&apos; roles.</source>
        <translation>EOG, Kinn und eine okzipitale Ableitung werden nach den Rollen der Kanäle mitgelesen.</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Warum</translation>
    </message>
    <message>
        <source>Click a row to see it on the trace, and again for the next.</source>
        <translation>Ein Klick auf eine Zeile zeigt die Stelle in der Kurve, ein weiterer die nächste.</translation>
    </message>
    <message>
        <source>Against %1:</source>
        <translation>Gegen %1:</translation>
    </message>
    <message>
        <source>None of this speaks against %1.</source>
        <translation>Nichts davon spricht gegen %1.</translation>
    </message>
    <message>
        <source>In the model, for and against %1</source>
        <translation>Im Modell, für und gegen %1</translation>
    </message>
    <message>
        <source>On the trace</source>
        <translation>In der Kurve</translation>
    </message>
    <message>
        <source>model: %1 %2</source>
        <translation>Modell: %1 %2</translation>
    </message>
    <message>
        <source>Date, if the file has none</source>
        <translation>Datum, falls die Datei keines hat</translation>
    </message>
    <message>
        <source>%1 is in the future, or too long ago.</source>
        <translation>%1 liegt in der Zukunft oder zu weit zurück.</translation>
    </message>
    <message>
        <source>Write the date as year-month-day, such as 1961-04-28.</source>
        <translation>Schreiben Sie das Datum als Jahr-Monat-Tag, etwa 1961-04-28.</translation>
    </message>
    <message>
        <source>apneas not typed</source>
        <translation>Apnoen ohne Typ</translation>
    </message>
    <message>
        <source>Remove the events of these families that are scored already: %1</source>
        <translation>Bereits ausgewertete Ereignisse dieser Gruppen entfernen: %1</translation>
    </message>
    <message>
        <source>Amended, in place of an earlier report. Reason: %1</source>
        <translation>Geändert, ersetzt einen früheren Bericht. Grund: %1</translation>
    </message>
    <message>
        <source>%1 is flat, so no eye movement is found.</source>
        <translation>%1 ist flach, daher wird keine Augenbewegung gefunden.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; seems to be of a 12-hour clock. Add AM and PM, or use 24 hours</source>
        <translation>„%1“ scheint von einer 12-Stunden-Uhr zu stammen. Ergänzen Sie AM und PM, oder verwenden Sie 24 Stunden</translation>
    </message>
    <message>
        <source>its starts are in milliseconds, and its durations have no unit. Name their column duration (ms) or duration (s)</source>
        <translation>ihre Anfänge stehen in Millisekunden, und ihre Dauern haben keine Einheit. Nennen Sie deren Spalte duration (ms) oder duration (s)</translation>
    </message>
    <message>
        <source>all its starts lie in the first 30 s, although its epochs go on. Count them from the start of the recording, or give their unit with --time-unit</source>
        <translation>alle ihre Anfänge liegen in den ersten 30 s, obwohl ihre Epochen weitergehen. Zählen Sie sie ab Beginn der Aufzeichnung, oder nennen Sie ihre Einheit mit --time-unit</translation>
    </message>
    <message>
        <source>Say what these labels mean (--labels). Your answers are remembered.</source>
        <translation>Geben Sie an, was diese Bezeichnungen bedeuten (--labels). Ihre Antworten werden gespeichert.</translation>
    </message>
    <message>
        <source>Used now: %1</source>
        <translation>Derzeit verwendet: %1</translation>
    </message>
    <message>
        <source>Apneas with no type, which count in neither the obstructive nor the central AHI: %1.</source>
        <translation>Apnoen ohne Typ, die weder im obstruktiven noch im zentralen AHI zählen: %1.</translation>
    </message>
    <message>
        <source>to score</source>
        <translation>auszuwerten</translation>
    </message>
    <message>
        <source>scoring</source>
        <translation>in Auswertung</translation>
    </message>
    <message>
        <source>awaiting the physician</source>
        <translation>wartet auf ärztliche Signatur</translation>
    </message>
    <message>
        <source>sample of %1</source>
        <translation>Stichprobe von %1</translation>
    </message>
    <message>
        <source>A cohort has from 1 to 20,000 nights.</source>
        <translation>Eine Kohorte hat 1 bis 20.000 Nächte.</translation>
    </message>
    <message>
        <source>it is no result of a cohort, and would be replaced. Choose another folder</source>
        <translation>ist kein Ergebnis einer Kohorte und würde ersetzt. Wählen Sie einen anderen Ordner</translation>
    </message>
    <message>
        <source>its nights or settings are not those of the first shard</source>
        <translation>Nächte oder Einstellungen sind nicht die des ersten Teils</translation>
    </message>
    <message>
        <source>it needs the column %1</source>
        <translation>braucht die Spalte %1</translation>
    </message>
    <message>
        <source>it names no recording, or one that is listed already</source>
        <translation>nennt keine Aufzeichnung oder eine schon genannte</translation>
    </message>
    <message>
        <source>It has no EEG to analyse.</source>
        <translation>Es gibt kein EEG zu analysieren.</translation>
    </message>
    <message>
        <source>%1 is not calibrated, so all that is in µV is left empty.</source>
        <translation>%1 ist nicht kalibriert, daher bleiben alle Werte in µV leer.</translation>
    </message>
    <message>
        <source>The models learned from this subject, so the audit flatters them.</source>
        <translation>Die Modelle haben an dieser Person gelernt, daher schmeichelt ihnen die Prüfung.</translation>
    </message>
    <message>
        <source>which of its scorings is meant: %1? Name its ending with --scoring, or its file in a table&apos;s column scoring</source>
        <translation>welche Auswertung ist gemeint: %1? Nennen Sie ihre Endung mit --scoring oder ihre Datei in der Spalte scoring einer Tabelle</translation>
    </message>
    <message>
        <source>it has no scoring, and no epoch could be staged. %1</source>
        <translation>hat keine Auswertung, und keine Epoche ließ sich klassifizieren. %1</translation>
    </message>
    <message>
        <source>it holds no results of a cohort</source>
        <translation>enthält keine Ergebnisse einer Kohorte</translation>
    </message>
    <message>
        <source>it is damaged. Analyse the cohort again</source>
        <translation>ist beschädigt. Analysieren Sie die Kohorte erneut</translation>
    </message>
    <message>
        <source>N3 (% of sleep)</source>
        <translation>N3 (% des Schlafs)</translation>
    </message>
    <message>
        <source>REM (% of sleep)</source>
        <translation>R (% des Schlafs)</translation>
    </message>
    <message>
        <source>Stage changes per hour of sleep</source>
        <translation>Stadienwechsel je Stunde Schlaf</translation>
    </message>
    <message>
        <source>β in N2</source>
        <translation>β in N2</translation>
    </message>
    <message>
        <source>Spindles in N2 (/min)</source>
        <translation>Spindeln in N2 (/min)</translation>
    </message>
    <message>
        <source>Rejected epochs (%)</source>
        <translation>Verworfene Epochen (%)</translation>
    </message>
    <message>
        <source>it is not the provenance of a cohort</source>
        <translation>ist kein Herkunftsnachweis einer Kohorte</translation>
    </message>
    <message>
        <source>it is from a newer Nightscore</source>
        <translation>stammt von einem neueren Nightscore</translation>
    </message>
    <message>
        <source>%1: its recording or scoring is not that of the run that is repeated</source>
        <translation>%1: Aufzeichnung oder Auswertung ist nicht die des wiederholten Laufs</translation>
    </message>
    <message>
        <source>%1: it differs from that of the run that is repeated</source>
        <translation>%1: weicht von der des wiederholten Laufs ab</translation>
    </message>
    <message>
        <source>That run was made by Nightscore %1 with %2</source>
        <translation>Jener Lauf stammt von Nightscore %1 mit %2</translation>
    </message>
    <message>
        <source>the result of %1 is missing, or is of another run. Run it again</source>
        <translation>das Ergebnis von %1 fehlt oder gehört zu einem anderen Lauf. Wiederholen Sie ihn</translation>
    </message>
    <message>
        <source>A band is NAME=LOW-HIGH, such as sigma=12-15: at least 0.5 Hz wide, and up to 100 Hz. This is none: %1</source>
        <translation>Ein Band ist NAME=VON-BIS, etwa sigma=12-15: mindestens 0,5 Hz breit und bis 100 Hz. Dies ist keines: %1</translation>
    </message>
    <message>
        <source>There may be up to 100 bands, of which total is the first.</source>
        <translation>Es sind bis zu 100 Bänder möglich, mit total als erstem.</translation>
    </message>
    <message>
        <source>A band cannot be named like the column %1.</source>
        <translation>Ein Band kann nicht wie die Spalte %1 heißen.</translation>
    </message>
    <message>
        <source>The limit for outliers is 1 or more, or 0 to keep all epochs.</source>
        <translation>Die Grenze für Ausreißer ist mindestens 1, oder 0, um alle Epochen zu behalten.</translation>
    </message>
    <message>
        <source>%1 differs in the pack, and stays as it is here. The pack has: %2</source>
        <translation>%1 lautet im Paket anders und bleibt hier unverändert. Im Paket steht: %2</translation>
    </message>
    <message>
        <source>From a pack</source>
        <translation>Aus einem Paket</translation>
    </message>
    <message>
        <source>The physician signed another interpretation than the draft here, which read: %1</source>
        <translation>Ärztlich signiert wurde eine andere Beurteilung als der hiesige Entwurf, der lautete: %1</translation>
    </message>
    <message>
        <source>it is of case %1, but of another or a longer recording than that case has here</source>
        <translation>gehört zu Fall %1, aber zu einer anderen oder längeren Aufzeichnung, als dieser hier hat</translation>
    </message>
    <message>
        <source>Case %1 was not staged. %2</source>
        <translation>Fall %1 wurde nicht klassifiziert. %2</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Stichproben</translation>
    </message>
    <message>
        <source>Epochs</source>
        <translation>Epochen</translation>
    </message>
    <message>
        <source>Stages (%)</source>
        <translation>Stadien (%)</translation>
    </message>
    <message>
        <source>Breathing events (%)</source>
        <translation>Atemereignisse (%)</translation>
    </message>
    <message>
        <source>Arousals (%)</source>
        <translation>Arousals (%)</translation>
    </message>
    <message>
        <source>Limb movements (%)</source>
        <translation>Beinbewegungen (%)</translation>
    </message>
    <message>
        <source>Scoring %1 is a reliability sample. It is scored by hand, once, and is no result of the study.</source>
        <translation>Auswertung %1 ist eine Reliabilitätsstichprobe. Sie wird einmal von Hand ausgewertet und ist kein Ergebnis der Untersuchung.</translation>
    </message>
    <message>
        <source>A sample needs a study with stages.</source>
        <translation>Eine Stichprobe braucht eine Untersuchung mit Stadien.</translation>
    </message>
    <message>
        <source>%1 has a sample of this case already, and has not handed it in.</source>
        <translation>%1 hat schon eine Stichprobe dieses Falls und sie noch nicht abgegeben.</translation>
    </message>
    <message>
        <source>Name at least one scorer.</source>
        <translation>Nennen Sie mindestens einen Auswerter.</translation>
    </message>
    <message>
        <source>This sample is for %1, and your name in the preferences is %2.</source>
        <translation>Diese Stichprobe ist für %1, und Ihr Name in den Einstellungen ist %2.</translation>
    </message>
    <message>
        <source>The pack is now case %1. Scorings: %2.</source>
        <translation>Das Paket ist jetzt Fall %1. Auswertungen: %2.</translation>
    </message>
    <message>
        <source>Case %1 already has every scoring and signature of the pack.</source>
        <translation>Fall %1 hat schon alle Auswertungen und Signaturen des Pakets.</translation>
    </message>
    <message>
        <source>Merged into case %1. New scorings: %2. New signatures on its own: %3.</source>
        <translation>Mit Fall %1 zusammengeführt. Neue Auswertungen: %2. Neue Signaturen an vorhandenen: %3.</translation>
    </message>
    <message>
        <source>the recording in it is not that of its case</source>
        <translation>die Aufzeichnung darin ist nicht die seines Falls</translation>
    </message>
    <message>
        <source>Its recording is now %1.</source>
        <translation>Seine Aufzeichnung ist jetzt %1.</translation>
    </message>
    <message>
        <source>The pack holds no recording. Opening the case asks where it is.</source>
        <translation>Das Paket enthält keine Aufzeichnung. Beim Öffnen des Falls wird nach ihr gefragt.</translation>
    </message>
    <message>
        <source>short for a child&apos;s central apnea, with no arousal or desaturation</source>
        <translation>kurz für eine zentrale Apnoe beim Kind, ohne Arousal oder Entsättigung</translation>
    </message>
    <message>
        <source>Child: fewest breaths that an event lasts</source>
        <translation>Kind: Mindestdauer eines Ereignisses in Atemzügen</translation>
    </message>
    <message>
        <source>Child: central apnea that needs no consequence (s)</source>
        <translation>Kind: zentrale Apnoe, die ohne Folgen zählt (s)</translation>
    </message>
    <message>
        <source>the rows do not fit the model&apos;s encoder</source>
        <translation>die Zeilen passen nicht zum Encoder des Modells</translation>
    </message>
    <message>
        <source>its output is not a number</source>
        <translation>seine Ausgabe ist keine Zahl</translation>
    </message>
    <message>
        <source>%1 is left out. %2</source>
        <translation>%1 entfällt. %2</translation>
    </message>
    <message>
        <source>the pack is damaged or cut short</source>
        <translation>das Paket ist beschädigt oder unvollständig</translation>
    </message>
    <message>
        <source>it could not be read to its end</source>
        <translation>ließ sich nicht bis zum Ende lesen</translation>
    </message>
    <message>
        <source>not every system can store a file of that name. Rename it</source>
        <translation>nicht jedes System kann eine Datei dieses Namens speichern. Benennen Sie sie um</translation>
    </message>
    <message>
        <source>the case&apos;s scorings are larger than the limit of 64 MiB for a pack</source>
        <translation>die Auswertungen des Falls überschreiten die Grenze von 64 MiB für ein Paket</translation>
    </message>
    <message>
        <source>it is no case pack of Nightscore</source>
        <translation>ist kein Fallpaket von Nightscore</translation>
    </message>
    <message>
        <source>it names a file that a pack may not hold</source>
        <translation>nennt eine Datei, die ein Paket nicht enthalten darf</translation>
    </message>
    <message>
        <source>it does not describe a case</source>
        <translation>beschreibt keinen Fall</translation>
    </message>
    <message>
        <source>a scoring in it does not fit its recording</source>
        <translation>eine Auswertung darin passt nicht zu ihrer Aufzeichnung</translation>
    </message>
    <message>
        <source>the dates or signatures of a scoring in it are not in order</source>
        <translation>Daten oder Signaturen einer Auswertung darin sind nicht in Ordnung</translation>
    </message>
    <message>
        <source>it holds more than the limit of %1 scorings</source>
        <translation>enthält mehr als die höchstens %1 Auswertungen</translation>
    </message>
    <message>
        <source>Annotations that lost their channel or were cut to fit 512 bytes: %1.</source>
        <translation>Annotationen, die ihren Kanal verloren oder auf 512 Byte gekürzt wurden: %1.</translation>
    </message>
    <message>
        <source>its signals are shorter than a second</source>
        <translation>die Signale sind kürzer als eine Sekunde</translation>
    </message>
    <message>
        <source>Assigned to</source>
        <translation>Zugewiesen an</translation>
    </message>
    <message>
        <source>Due</source>
        <translation>Fällig</translation>
    </message>
    <message>
        <source>Mean sleep latency (min)</source>
        <translation>Mittlere Einschlaflatenz (min)</translation>
    </message>
    <message>
        <source>Sleep-onset REM periods</source>
        <translation>Einschlaf-R-Perioden</translation>
    </message>
    <message>
        <source>Naps with sleep</source>
        <translation>Durchgänge mit Schlaf</translation>
    </message>
    <message>
        <source>no naps marked</source>
        <translation>keine Durchgänge markiert</translation>
    </message>
    <message>
        <source>naps overlap</source>
        <translation>Durchgänge überlappen</translation>
    </message>
    <message>
        <source>Naps</source>
        <translation>Durchgänge</translation>
    </message>
    <message>
        <source>Time in bed (min)</source>
        <translation>Bettzeit (min)</translation>
    </message>
    <message>
        <source>Sleep-onset REM</source>
        <translation>Einschlaf-R</translation>
    </message>
    <message>
        <source>%1 before PAP</source>
        <translation>%1 vor PAP</translation>
    </message>
    <message>
        <source>%1 on PAP</source>
        <translation>%1 unter PAP</translation>
    </message>
    <message>
        <source>length unknown</source>
        <translation>Länge unbekannt</translation>
    </message>
    <message>
        <source>Analysed time (min)</source>
        <translation>Analysierte Zeit (min)</translation>
    </message>
    <message>
        <source>Marked as wake (min)</source>
        <translation>Als wach markiert (min)</translation>
    </message>
    <message>
        <source>Bad signal and gaps (min)</source>
        <translation>Schlechtes Signal und Lücken (min)</translation>
    </message>
    <message>
        <source>Monitoring time (min)</source>
        <translation>Überwachungszeit (min)</translation>
    </message>
    <message>
        <source>Respiratory event index, REI (/h)</source>
        <translation>Respiratorischer Ereignisindex, REI (/h)</translation>
    </message>
    <message>
        <source>REI by the 3% rule (/h)</source>
        <translation>REI nach der 3-%-Regel (/h)</translation>
    </message>
    <message>
        <source>REI by the 4% rule (/h)</source>
        <translation>REI nach der 4-%-Regel (/h)</translation>
    </message>
    <message>
        <source>Obstructive REI (/h)</source>
        <translation>Obstruktiver REI (/h)</translation>
    </message>
    <message>
        <source>Central REI (/h)</source>
        <translation>Zentraler REI (/h)</translation>
    </message>
    <message>
        <source>Apneas and hypopneas</source>
        <translation>Apnoen und Hypopnoen</translation>
    </message>
    <message>
        <source>Oxygen</source>
        <translation>Sauerstoff</translation>
    </message>
    <message>
        <source>Mean (/min)</source>
        <translation>Mittel (/min)</translation>
    </message>
    <message>
        <source>Lowest (/min)</source>
        <translation>Minimum (/min)</translation>
    </message>
    <message>
        <source>Highest (/min)</source>
        <translation>Maximum (/min)</translation>
    </message>
    <message>
        <source>Monitoring (min)</source>
        <translation>Überwacht (min)</translation>
    </message>
    <message>
        <source>Time (min)</source>
        <translation>Zeit (min)</translation>
    </message>
    <message>
        <source>Before and on PAP</source>
        <translation>Vor und unter PAP</translation>
    </message>
    <message>
        <source>Central index</source>
        <translation>Zentraler Index</translation>
    </message>
    <message>
        <source>no position</source>
        <translation>keine Lage</translation>
    </message>
    <message>
        <source>Supine REM (min)</source>
        <translation>R in Rückenlage (min)</translation>
    </message>
    <message>
        <source>Leak (L/min)</source>
        <translation>Leckage (L/min)</translation>
    </message>
    <message>
        <source>Leak, as recorded</source>
        <translation>Leckage, wie aufgezeichnet</translation>
    </message>
    <message>
        <source>Hypopneas that do not meet the scoring&apos;s rule (%2): %1. The index therefore stands as scored, under no rule.</source>
        <translation>Hypopnoen, die die Regel der Auswertung (%2) nicht erfüllen: %1. Der Index gilt daher wie ausgewertet, ohne Regel.</translation>
    </message>
    <message>
        <source>Hypopnea rule: a 3% desaturation.</source>
        <translation>Hypopnoe-Regel: eine Entsättigung um 3 %.</translation>
    </message>
    <message>
        <source>The night before</source>
        <translation>Die Nacht davor</translation>
    </message>
    <message>
        <source>obstructive %1</source>
        <translation>obstruktiver %1</translation>
    </message>
    <message>
        <source>The length of the test is unknown. Give its recording, or mark the analysis stop.</source>
        <translation>Die Länge der Messung ist unbekannt. Geben Sie ihre Aufzeichnung an, oder markieren Sie das Analyseende.</translation>
    </message>
    <message>
        <source>The study has under four hours of signal: %1 min.</source>
        <translation>Die Polygraphie hat unter vier Stunden Signal: %1 min.</translation>
    </message>
    <message>
        <source>The study has under four hours of valid SpO2: %1 min.</source>
        <translation>Die Polygraphie hat unter vier Stunden gültige SpO2: %1 min.</translation>
    </message>
    <message>
        <source>One is proposed: accept it, or mark your own.</source>
        <translation>Es gibt einen Vorschlag: Übernehmen Sie ihn, oder markieren Sie selbst.</translation>
    </message>
    <message>
        <source>The analysis start is not marked, so the results start with the recording.</source>
        <translation>Der Analysebeginn ist nicht markiert, daher beginnen die Werte mit der Aufzeichnung.</translation>
    </message>
    <message>
        <source>The analysis stop is not marked, so the results end with the recording.</source>
        <translation>Das Analyseende ist nicht markiert, daher enden die Werte mit der Aufzeichnung.</translation>
    </message>
    <message>
        <source>Sleep was not measured. Indices are per hour of monitoring time, and tend to be lower than an AHI.</source>
        <translation>Der Schlaf wurde nicht gemessen. Indizes gelten je Stunde Überwachungszeit und liegen meist unter einem AHI.</translation>
    </message>
    <message>
        <source>The titration has no PAP setting, so its results are of the whole night. Add one from the Events menu.</source>
        <translation>Die Titration hat keine PAP-Einstellung, daher gelten ihre Werte für die ganze Nacht. Fügen Sie eine im Menü Ereignisse hinzu.</translation>
    </message>
    <message>
        <source>PAP marks that give no pressure: %1.</source>
        <translation>PAP-Marken ohne Druckangabe: %1.</translation>
    </message>
    <message>
        <source>The settings are those in the scoring. The device&apos;s channel shows %1.</source>
        <translation>Die Einstellungen sind die der Auswertung. Der Kanal des Geräts zeigt %1.</translation>
    </message>
    <message>
        <source>The diagnostic part has under two hours of sleep: %1 min.</source>
        <translation>Der diagnostische Teil hat unter zwei Stunden Schlaf: %1 min.</translation>
    </message>
    <message>
        <source>PAP was off again for %1 min, which count in neither part.</source>
        <translation>PAP war für %1 min wieder aus; sie zählen in keinem Teil.</translation>
    </message>
    <message>
        <source>Nap %1 has no lights off, so it starts with its recording.</source>
        <translation>Durchgang %1 hat kein „Licht aus“ und beginnt daher mit seiner Aufzeichnung.</translation>
    </message>
    <message>
        <source>Nap %1 has no lights on.</source>
        <translation>Durchgang %1 hat kein „Licht an“.</translation>
    </message>
    <message>
        <source>Nap %1 overlaps another.</source>
        <translation>Durchgang %1 überlappt einen anderen.</translation>
    </message>
    <message>
        <source>Nap %1 has epochs without a stage.</source>
        <translation>Durchgang %1 hat Epochen ohne Stadium.</translation>
    </message>
    <message>
        <source>Nap %1 ends before the rule&apos;s time is up.</source>
        <translation>Durchgang %1 endet vor Ablauf der vorgeschriebenen Zeit.</translation>
    </message>
    <message>
        <source>No polysomnogram of the night before is at hand.</source>
        <translation>Es liegt keine Polysomnographie der Nacht davor vor.</translation>
    </message>
    <message>
        <source>The night before began with a sleep-onset REM period, which is not in this count.</source>
        <translation>Die Nacht davor begann mit einer Einschlaf-R-Periode, die hier nicht mitzählt.</translation>
    </message>
    <message>
        <source>This recording has no nap. Mark lights off and on for each.</source>
        <translation>Diese Aufzeichnung hat keinen Durchgang. Markieren Sie für jeden Licht aus und an.</translation>
    </message>
    <message>
        <source>The test needs %1 naps, and has %2.</source>
        <translation>Der Test braucht %1 Durchgänge und hat %2.</translation>
    </message>
    <message>
        <source>The test allows %1 naps, and has %2.</source>
        <translation>Der Test erlaubt %1 Durchgänge und hat %2.</translation>
    </message>
    <message>
        <source>It is in another recording.</source>
        <translation>Er liegt in einer anderen Aufzeichnung.</translation>
    </message>
    <message>
        <source>Stages in the naps of other recordings that no person has reviewed: %1.</source>
        <translation>Stadien in den Durchgängen anderer Aufzeichnungen, die niemand geprüft hat: %1.</translation>
    </message>
    <message>
        <source>A nap with no sleep counts as %1 min.</source>
        <translation>Ein Durchgang ohne Schlaf zählt als %1 min.</translation>
    </message>
    <message>
        <source>The patient is under one year. The stages of infants (N and T) cannot be scored here.</source>
        <translation>Das Kind ist unter einem Jahr. Die Stadien von Säuglingen (N und T) lassen sich hier nicht vergeben.</translation>
    </message>
    <message>
        <source>The patient is under 13, and these are the rules for adults.</source>
        <translation>Das Kind ist unter 13, und dies sind die Regeln für Erwachsene.</translation>
    </message>
    <message>
        <source>The patient is under 18, and was scored by the rules for adults.</source>
        <translation>Die Person ist unter 18 und wurde nach den Regeln für Erwachsene ausgewertet.</translation>
    </message>
    <message>
        <source>The patient is an adult, and these are the rules for children.</source>
        <translation>Die Person ist erwachsen, und dies sind die Regeln für Kinder.</translation>
    </message>
    <message>
        <source>By the rules for children: the obstructive index is mild from 1, moderate from 5 and severe from 10.</source>
        <translation>Nach den Regeln für Kinder: Der obstruktive Index ist leicht ab 1, mittelgradig ab 5 und schwer ab 10.</translation>
    </message>
    <message>
        <source>Central apneas that are too short for a child without an arousal or desaturation, and count all the same: %1.</source>
        <translation>Zentrale Apnoen, die bei einem Kind ohne Arousal oder Entsättigung zu kurz sind und dennoch zählen: %1.</translation>
    </message>
    <message>
        <source>With no usable SpO2, the central apneas could not be checked against the rule for children.</source>
        <translation>Ohne brauchbare SpO2 ließen sich die zentralen Apnoen nicht an der Regel für Kinder prüfen.</translation>
    </message>
    <message>
        <source>PAP was used, and these results do not part the time with it from the time without. The type of study for that is titration.</source>
        <translation>PAP wurde verwendet, und diese Werte trennen die Zeit mit PAP nicht von der ohne. Dafür gibt es die Untersuchungsart Titration.</translation>
    </message>
    <message>
        <source>The sample was handed in</source>
        <translation>Die Stichprobe wurde abgegeben</translation>
    </message>
    <message>
        <source>Type of study: %1 → %2</source>
        <translation>Untersuchungsart: %1 → %2</translation>
    </message>
    <message>
        <source>Event rules: %1 → %2</source>
        <translation>Ereignisregeln: %1 → %2</translation>
    </message>
    <message>
        <source>Staging is off for a child under one year.</source>
        <translation>Bei einem Kind unter einem Jahr ist die Klassifikation aus.</translation>
    </message>
    <message>
        <source>The staging model learned from adults, and was not checked on children.</source>
        <translation>Das Modell hat an Erwachsenen gelernt und wurde an Kindern nicht geprüft.</translation>
    </message>
    <message>
        <source>The staging model learned from whole nights, and is weak on short recordings: it can take quiet wake for sleep, and misplace REM. Each sleep onset needs a person&apos;s eye.</source>
        <translation>Das Modell hat an ganzen Nächten gelernt und ist bei kurzen Aufzeichnungen schwach: Es kann ruhiges Wachsein für Schlaf halten und R falsch setzen. Jeden Schlafbeginn muss ein Mensch ansehen.</translation>
    </message>
    <message>
        <source>A sample of %1 epochs from epoch %2 does not fit a recording of %3.</source>
        <translation>Eine Stichprobe von %1 Epochen ab Epoche %2 passt nicht in eine Aufzeichnung von %3.</translation>
    </message>
    <message>
        <source>The reference has no stage for %1 of the epochs %2 to %3. A model&apos;s proposal is no reference: review or import them first.</source>
        <translation>Die Referenz hat für %1 der Epochen %2 bis %3 kein Stadium. Der Vorschlag eines Modells ist keine Referenz: Prüfen oder importieren Sie sie zuerst.</translation>
    </message>
    <message>
        <source>This scoring is no reliability sample.</source>
        <translation>Diese Auswertung ist keine Reliabilitätsstichprobe.</translation>
    </message>
    <message>
        <source>Epoch %1 of the sample has no stage yet.</source>
        <translation>Epoche %1 der Stichprobe hat noch kein Stadium.</translation>
    </message>
    <message>
        <source>%1, and the reference has %2</source>
        <translation>%1, und die Referenz hat %2</translation>
    </message>
    <message>
        <source>%1: only in the reference</source>
        <translation>%1: nur in der Referenz</translation>
    </message>
    <message>
        <source>%1: not in the reference</source>
        <translation>%1: nicht in der Referenz</translation>
    </message>
    <message>
        <source>Polysomnogram</source>
        <translation>Polysomnographie</translation>
    </message>
    <message>
        <source>PSG</source>
        <translation>PSG</translation>
    </message>
    <message>
        <source>AHI %1</source>
        <translation>AHI %1</translation>
    </message>
    <message>
        <source>Home sleep apnea test</source>
        <translation>Ambulante Polygraphie</translation>
    </message>
    <message>
        <source>Home test</source>
        <translation>Polygraphie</translation>
    </message>
    <message>
        <source>REI %1</source>
        <translation>REI %1</translation>
    </message>
    <message>
        <source>Split night or PAP titration</source>
        <translation>Split-Night oder PAP-Titration</translation>
    </message>
    <message>
        <source>Titration</source>
        <translation>Titration</translation>
    </message>
    <message>
        <source>Multiple sleep latency test</source>
        <translation>Multipler Schlaflatenztest</translation>
    </message>
    <message>
        <source>MSLT</source>
        <translation>MSLT</translation>
    </message>
    <message>
        <source>latency %1 min</source>
        <translation>Latenz %1 min</translation>
    </message>
    <message>
        <source>Maintenance of wakefulness test</source>
        <translation>Multipler Wachbleibetest</translation>
    </message>
    <message>
        <source>MWT</source>
        <translation>MWT</translation>
    </message>
    <message>
        <source>for adults</source>
        <translation>für Erwachsene</translation>
    </message>
    <message>
        <source>for children</source>
        <translation>für Kinder</translation>
    </message>
    <message>
        <source>by the patient&apos;s age</source>
        <translation>nach dem Alter</translation>
    </message>
    <message>
        <source>There is no second look at this scoring.</source>
        <translation>Für diese Auswertung gibt es keinen zweiten Blick.</translation>
    </message>
    <message>
        <source>Packing</source>
        <translation>Packen</translation>
    </message>
    <message>
        <source>Unpacking</source>
        <translation>Entpacken</translation>
    </message>
    <message>
        <source>The results stay hidden in blind scoring, and until your sample of this patient is handed in.</source>
        <translation>Die Ergebnisse bleiben bei verblindeter Auswertung verborgen, und bis Ihre Stichprobe dieser Person abgegeben ist.</translation>
    </message>
    <message>
        <source>This is another person&apos;s scoring, which blind scoring hides. Start one of your own.</source>
        <translation>Dies ist die Auswertung einer anderen Person, die verblindet verborgen bleibt. Beginnen Sie eine eigene.</translation>
    </message>
    <message>
        <source>This sample is handed in, and can no longer be changed.</source>
        <translation>Diese Stichprobe ist abgegeben und lässt sich nicht mehr ändern.</translation>
    </message>
    <message>
        <source>The case&apos;s other scorings stay hidden until your sample is handed in.</source>
        <translation>Die anderen Auswertungen des Falls bleiben verborgen, bis Ihre Stichprobe abgegeben ist.</translation>
    </message>
    <message>
        <source>A reliability sample keeps the type and the rules of its reference.</source>
        <translation>Eine Reliabilitätsstichprobe behält Art und Regeln ihrer Referenz.</translation>
    </message>
    <message>
        <source>Preparing the study</source>
        <translation>Die Untersuchung wird vorbereitet</translation>
    </message>
    <message>
        <source>Analysis start and stop are proposed. P goes to each, and A accepts it.</source>
        <translation>Analysebeginn und -ende sind vorgeschlagen. P geht zu jedem, A übernimmt ihn.</translation>
    </message>
    <message>
        <source>No channel shows a PAP pressure. Enter the settings by hand.</source>
        <translation>Kein Kanal zeigt einen PAP-Druck. Geben Sie die Einstellungen von Hand ein.</translation>
    </message>
    <message>
        <source>PAP settings read from %1: %2</source>
        <translation>Aus %1 gelesene PAP-Einstellungen: %2</translation>
    </message>
    <message>
        <source>A home test has no stages. W marks wake, U marks bad signal, and any other stage takes wake off.</source>
        <translation>Eine Polygraphie hat keine Stadien. W markiert Wachsein, U schlechtes Signal, und jedes andere Stadium hebt Wachsein auf.</translation>
    </message>
    <message>
        <source>The watched folder: %1</source>
        <translation>Der überwachte Ordner: %1</translation>
    </message>
    <message>
        <source>Preparing new recordings</source>
        <translation>Neue Aufzeichnungen werden vorbereitet</translation>
    </message>
    <message>
        <source>New recordings in the watched folder: %1</source>
        <translation>Neue Aufzeichnungen im überwachten Ordner: %1</translation>
    </message>
    <message>
        <source>There is no further nap.</source>
        <translation>Es gibt keinen weiteren Durchgang.</translation>
    </message>
    <message>
        <source>Only an MSLT or an MWT has naps.</source>
        <translation>Nur ein MSLT oder MWT hat Durchgänge.</translation>
    </message>
    <message>
        <source>%1, with case %2</source>
        <translation>%1, mit Fall %2</translation>
    </message>
    <message>
        <source>%1, an amendment</source>
        <translation>%1, eine Berichtigung</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>Tage</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>overdue: %1</source>
        <translation>überfällig: %1</translation>
    </message>
    <message>
        <source>median days to sign: %1</source>
        <translation>Tage bis zur Signatur im Median: %1</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Pack for a colleague…</source>
        <translation>Zur Weitergabe packen…</translation>
    </message>
    <message>
        <source>Unpack a case…</source>
        <translation>Fall entpacken…</translation>
    </message>
    <message>
        <source>Assign a reliability sample…</source>
        <translation>Reliabilitätsstichprobe zuweisen…</translation>
    </message>
    <message>
        <source>Scorer reliability</source>
        <translation>Reliabilität der Auswerter</translation>
    </message>
    <message>
        <source>Watched folder</source>
        <translation>Überwachter Ordner</translation>
    </message>
    <message>
        <source>Analyse as a cohort…</source>
        <translation>Als Kohorte analysieren…</translation>
    </message>
    <message>
        <source>Assign…</source>
        <translation>Zuweisen…</translation>
    </message>
    <message>
        <source>Any type</source>
        <translation>Jede Art</translation>
    </message>
    <message>
        <source>Overdue</source>
        <translation>Überfällig</translation>
    </message>
    <message>
        <source>Case pack</source>
        <translation>Fallpaket</translation>
    </message>
    <message>
        <source>With the recording</source>
        <translation>Mit der Aufzeichnung</translation>
    </message>
    <message>
        <source>A pack holds every scoring with its history and signatures. An anonymous one holds only their stages, events and rules. Neither is encrypted.</source>
        <translation>Ein Paket enthält jede Auswertung mit Verlauf und Signaturen. Ein anonymes enthält nur deren Stadien, Ereignisse und Regeln. Keines ist verschlüsselt.</translation>
    </message>
    <message>
        <source>Reading the studies…</source>
        <translation>Die Untersuchungen werden gelesen…</translation>
    </message>
    <message>
        <source>not yet</source>
        <translation>noch nicht</translation>
    </message>
    <message>
        <source>The reference is scoring %1, as it stands now. Until they hand it in, each scorer who opens this case gets their sample, blind.</source>
        <translation>Referenz ist Auswertung %1 in ihrem jetzigen Stand. Wer diesen Fall öffnet, erhält bis zur Abgabe verblindet die eigene Stichprobe.</translation>
    </message>
    <message>
        <source>Scorers</source>
        <translation>Auswerter</translation>
    </message>
    <message>
        <source>as in their preferences, with semicolons between</source>
        <translation>wie in ihren Einstellungen, durch Semikolons getrennt</translation>
    </message>
    <message>
        <source>where the stages change most</source>
        <translation>wo die Stadien am meisten wechseln</translation>
    </message>
    <message>
        <source>Samples assigned: %1. File &gt; Scorer reliability lists them.</source>
        <translation>Zugewiesene Stichproben: %1. Datei &gt; Reliabilität der Auswerter listet sie auf.</translation>
    </message>
    <message>
        <source>To assign a sample, select a scored case in the worklist and choose More. Open a sample that is handed in to step through its differences with F8.</source>
        <translation>Um eine Stichprobe zuzuweisen, wählen Sie unter Fälle einen ausgewerteten Fall und dann Mehr. Öffnen Sie eine abgegebene, um mit F8 ihre Unterschiede durchzugehen.</translation>
    </message>
    <message>
        <source>Handed in</source>
        <translation>Abgegeben</translation>
    </message>
    <message>
        <source>No sample has been handed in yet.</source>
        <translation>Es wurde noch keine Stichprobe abgegeben.</translation>
    </message>
    <message>
        <source>Save the records by quarter…</source>
        <translation>Nachweise nach Quartal speichern…</translation>
    </message>
    <message>
        <source>Select a sample.</source>
        <translation>Wählen Sie eine Stichprobe.</translation>
    </message>
    <message>
        <source>Hand in the sample? You then see how it differs from the reference, and can no longer change it.</source>
        <translation>Die Stichprobe abgeben? Sie sehen dann die Unterschiede zur Referenz und können sie nicht mehr ändern.</translation>
    </message>
    <message>
        <source>Hand in</source>
        <translation>Abgeben</translation>
    </message>
    <message>
        <source>Cases: %1. What you leave empty stays as it is.</source>
        <translation>Fälle: %1. Was Sie leer lassen, bleibt unverändert.</translation>
    </message>
    <message>
        <source>While Nightscore is open, each recording in this folder becomes a case once it has finished copying, and its stages and events are proposed.</source>
        <translation>Solange Nightscore offen ist, wird jede Aufzeichnung in diesem Ordner zum Fall, sobald sie fertig kopiert ist, und ihre Stadien und Ereignisse werden vorgeschlagen.</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>Due after (days)</source>
        <translation>Fällig nach (Tagen)</translation>
    </message>
    <message>
        <source>Analyse a cohort</source>
        <translation>Kohorte analysieren</translation>
    </message>
    <message>
        <source>Analyse</source>
        <translation>Analysieren</translation>
    </message>
    <message>
        <source>Choose a folder, a table with the columns recording, subject and group, or the provenance of a run to repeat with its own settings. For cases, see More in the worklist.</source>
        <translation>Wählen Sie einen Ordner, eine Tabelle mit den Spalten recording, subject und group, oder den Herkunftsnachweis eines Laufs, der mit seinen Einstellungen wiederholt wird. Für Fälle siehe Mehr unter Fälle.</translation>
    </message>
    <message>
        <source>File…</source>
        <translation>Datei…</translation>
    </message>
    <message>
        <source>Folder for the tables</source>
        <translation>Ordner für die Tabellen</translation>
    </message>
    <message>
        <source>Leads</source>
        <translation>Ableitungen</translation>
    </message>
    <message>
        <source>every EEG lead, or such as C4-M1; F4-M1</source>
        <translation>jede EEG-Ableitung, oder etwa C4-M1; F4-M1</translation>
    </message>
    <message>
        <source>Bands</source>
        <translation>Bänder</translation>
    </message>
    <message>
        <source>the usual ones, or such as sigma=12-15; slow=0.5-1</source>
        <translation>die üblichen, oder etwa sigma=12-15; slow=0.5-1</translation>
    </message>
    <message>
        <source>the only one, or its name&apos;s ending, such as .eannot</source>
        <translation>die einzige, oder die Endung ihres Namens, etwa .eannot</translation>
    </message>
    <message>
        <source>Stages as numbers</source>
        <translation>Stadien als Zahlen</translation>
    </message>
    <message>
        <source>Smoothing audit</source>
        <translation>Glättungsprüfung</translation>
    </message>
    <message>
        <source>Stages by cycle</source>
        <translation>Stadien nach Zyklus</translation>
    </message>
    <message>
        <source>Stages by hour</source>
        <translation>Stadien nach Stunde</translation>
    </message>
    <message>
        <source>A table of epochs</source>
        <translation>Eine Tabelle der Epochen</translation>
    </message>
    <message>
        <source>A table of spindles and slow waves</source>
        <translation>Eine Tabelle der Spindeln und langsamen Wellen</translation>
    </message>
    <message>
        <source>Choose a folder or a file that is there.</source>
        <translation>Wählen Sie einen vorhandenen Ordner oder eine Datei.</translation>
    </message>
    <message>
        <source>Choose a folder for the tables.</source>
        <translation>Wählen Sie einen Ordner für die Tabellen.</translation>
    </message>
    <message>
        <source>A click opens epoch %1.</source>
        <translation>Ein Klick öffnet Epoche %1.</translation>
    </message>
    <message>
        <source>Analyse many nights at once: sleep parameters, spectra, β, spindles and slow waves go into tables, and are drawn here. Each night keeps its own scoring, and the model stages the rest.</source>
        <translation>Analysieren Sie viele Nächte auf einmal: Schlafparameter, Spektren, β, Spindeln und langsame Wellen kommen in Tabellen und werden hier gezeichnet. Jede Nacht behält ihre Auswertung, die übrigen klassifiziert das Modell.</translation>
    </message>
    <message>
        <source>Open results…</source>
        <translation>Ergebnisse öffnen…</translation>
    </message>
    <message>
        <source>Analysing the cohort</source>
        <translation>Die Kohorte wird analysiert</translation>
    </message>
    <message>
        <source>A cohort is being analysed. Wait for it, or cancel it in the status line.</source>
        <translation>Eine Kohorte wird gerade analysiert. Warten Sie, oder brechen Sie in der Statuszeile ab.</translation>
    </message>
    <message>
        <source>Nights</source>
        <translation>Nächte</translation>
    </message>
    <message>
        <source>Subject</source>
        <translation>Person</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>Stages from</source>
        <translation>Stadien aus</translation>
    </message>
    <message>
        <source>First lead</source>
        <translation>Erste Ableitung</translation>
    </message>
    <message>
        <source>Errors and warnings</source>
        <translation>Fehler und Warnungen</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Als PDF speichern…</translation>
    </message>
    <message>
        <source>all nights</source>
        <translation>alle Nächte</translation>
    </message>
    <message>
        <source>no group</source>
        <translation>keine Gruppe</translation>
    </message>
    <message>
        <source>all other groups</source>
        <translation>alle übrigen Gruppen</translation>
    </message>
    <message>
        <source>%1 (model)</source>
        <translation>%1 (Modell)</translation>
    </message>
    <message>
        <source>From the start of time in bed. From top to bottom: W, R, N1, N2 and N3. A model&apos;s stages are pale.</source>
        <translation>Ab Beginn der Bettzeit. Von oben nach unten: W, R, N1, N2 und N3. Stadien eines Modells sind blass.</translation>
    </message>
    <message>
        <source>Spectra and β</source>
        <translation>Spektren und β</translation>
    </message>
    <message>
        <source>There is none. It must be asked for, and needs nights that a person has scored.</source>
        <translation>Es gibt keine. Sie muss angefordert werden und braucht Nächte, die ein Mensch ausgewertet hat.</translation>
    </message>
    <message>
        <source>Each head less the scorer, with the bias and its 95% limits of agreement. Epochs are fixed, broken and smoothed away against each epoch staged alone.</source>
        <translation>Jeder Kopf minus Auswerter, mit dem Bias und seinen 95-%-Übereinstimmungsgrenzen. Behoben, verdorben und weggeglättet gilt gegenüber jeder Epoche für sich.</translation>
    </message>
    <message>
        <source>Epochs fixed</source>
        <translation>Behobene Epochen</translation>
    </message>
    <message>
        <source>Epochs broken</source>
        <translation>Verdorbene Epochen</translation>
    </message>
    <message>
        <source>Brief awakenings lost</source>
        <translation>Verlorene kurze Wachphasen</translation>
    </message>
    <message>
        <source>Of those, smoothed away</source>
        <translation>Davon weggeglättet</translation>
    </message>
    <message>
        <source>Outlying nights</source>
        <translation>Auffällige Nächte</translation>
    </message>
    <message>
        <source>A ring marks a night that lies over 3.5 robust deviations from the whole cohort&apos;s median. That needs five nights.</source>
        <translation>Ein Ring markiert eine Nacht, die über 3,5 robuste Abweichungen vom Median der ganzen Kohorte liegt. Das braucht fünf Nächte.</translation>
    </message>
    <message>
        <source>Nights with a scoring: %1. Staged by the model: %2. With an error: %3.</source>
        <translation>Nächte mit Auswertung: %1. Vom Modell klassifiziert: %2. Mit Fehler: %3.</translation>
    </message>
    <message>
        <source>Cohort</source>
        <translation>Kohorte</translation>
    </message>
    <message>
        <source>Wake</source>
        <translation>Wach</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Ausgelassen</translation>
    </message>
    <message>
        <source>Monitored</source>
        <translation>Überwacht</translation>
    </message>
    <message>
        <source>PAP (cmH2O)</source>
        <translation>PAP (cmH2O)</translation>
    </message>
    <message>
        <source>This build has no Qt SVG, so it saves pictures as PNG and PDF only.</source>
        <translation>Diese Ausgabe hat kein Qt SVG und speichert Bilder daher nur als PNG und PDF.</translation>
    </message>
    <message>
        <source>Case %1, epochs %2 to %3, against %4</source>
        <translation>Fall %1, Epochen %2 bis %3, gegen %4</translation>
    </message>
    <message>
        <source>Diagnostic part, before PAP</source>
        <translation>Diagnostischer Teil, vor PAP</translation>
    </message>
    <message>
        <source>Results on PAP</source>
        <translation>Ergebnisse unter PAP</translation>
    </message>
    <message>
        <source>Obstructive AHI</source>
        <translation>Obstruktiver AHI</translation>
    </message>
    <message>
        <source>Central AHI</source>
        <translation>Zentraler AHI</translation>
    </message>
    <message>
        <source>In %1 min of sleep.</source>
        <translation>In %1 min Schlaf.</translation>
    </message>
    <message>
        <source>Obstructive REI</source>
        <translation>Obstruktiver REI</translation>
    </message>
    <message>
        <source>Central REI</source>
        <translation>Zentraler REI</translation>
    </message>
    <message>
        <source>REI as scored</source>
        <translation>REI wie ausgewertet</translation>
    </message>
    <message>
        <source>REI, 3%</source>
        <translation>REI, 3 %</translation>
    </message>
    <message>
        <source>REI, 4%</source>
        <translation>REI, 4 %</translation>
    </message>
    <message>
        <source>Monitoring time</source>
        <translation>Überwachungszeit</translation>
    </message>
    <message>
        <source>Analysed time</source>
        <translation>Analysierte Zeit</translation>
    </message>
    <message>
        <source>Marked as wake</source>
        <translation>Als wach markiert</translation>
    </message>
    <message>
        <source>Bad signal</source>
        <translation>Schlechtes Signal</translation>
    </message>
    <message>
        <source>Mean SpO2</source>
        <translation>Mittlere SpO2</translation>
    </message>
    <message>
        <source>Mean pulse</source>
        <translation>Mittlerer Puls</translation>
    </message>
    <message>
        <source>per minute</source>
        <translation>pro Minute</translation>
    </message>
    <message>
        <source>Analysed from %1 to %2</source>
        <translation>Analysiert von %1 bis %2</translation>
    </message>
    <message>
        <source>Mean sleep latency</source>
        <translation>Mittlere Einschlaflatenz</translation>
    </message>
    <message>
        <source>of %1</source>
        <translation>von %1</translation>
    </message>
    <message>
        <source>The rule: an RDI under 5, in 15 minutes of sleep that include supine REM.</source>
        <translation>Die Regel: ein RDI unter 5, in 15 Minuten Schlaf mit R in Rückenlage.</translation>
    </message>
    <message>
        <source>Nap %1</source>
        <translation>Durchgang %1</translation>
    </message>
    <message>
        <source>Event rules</source>
        <translation>Ereignisregeln</translation>
    </message>
    <message>
        <source>Give the pressure as a number such as 8, as IPAP/EPAP such as 12/8, or as 0 for off.</source>
        <translation>Geben Sie den Druck als Zahl wie 8 an, als IPAP/EPAP wie 12/8, oder als 0 für aus.</translation>
    </message>
    <message>
        <source>outside the naps</source>
        <translation>außerhalb der Durchgänge</translation>
    </message>
    <message>
        <source>Nap %1 of %2, minute %3</source>
        <translation>Durchgang %1 von %2, Minute %3</translation>
    </message>
    <message>
        <source>outside the analysis</source>
        <translation>außerhalb der Analyse</translation>
    </message>
    <message>
        <source>Read the PAP settings from the device</source>
        <translation>PAP-Einstellungen aus dem Gerät lesen</translation>
    </message>
    <message>
        <source>Select to the first epoch</source>
        <translation>Bis zur ersten Epoche wählen</translation>
    </message>
    <message>
        <source>Select to the last epoch</source>
        <translation>Bis zur letzten Epoche wählen</translation>
    </message>
    <message>
        <source>Next nap</source>
        <translation>Nächster Durchgang</translation>
    </message>
    <message>
        <source>Previous nap</source>
        <translation>Voriger Durchgang</translation>
    </message>
    <message>
        <source>%1 · needs nightscore-nn</source>
        <translation>%1 · braucht nightscore-nn</translation>
    </message>
    <message>
        <source>Rules for children</source>
        <translation>Regeln für Kinder</translation>
    </message>
    <message>
        <source>Type of study</source>
        <translation>Untersuchungsart</translation>
    </message>
    <message>
        <source>Agreement with the reference: %1. F8 and F7 step through the differences.</source>
        <translation>Übereinstimmung mit der Referenz: %1. F8 und F7 gehen die Unterschiede durch.</translation>
    </message>
    <message>
        <source>A reliability sample. Score epochs %1 to %2: %3.</source>
        <translation>Eine Reliabilitätsstichprobe. Werten Sie die Epochen %1 bis %2 aus: %3.</translation>
    </message>
    <message>
        <source>A child&apos;s night</source>
        <translation>Die Nacht eines Kindes</translation>
    </message>
    <message>
        <source>Try another synthetic study</source>
        <translation>Andere synthetische Untersuchung ausprobieren</translation>
    </message>
    <message>
        <source>Hand in the sample…</source>
        <translation>Stichprobe abgeben…</translation>
    </message>
    <message>
        <source>Not a medical device. Staging was checked on adults only.</source>
        <translation>Kein Medizinprodukt. Die Klassifikation wurde nur an Erwachsenen geprüft.</translation>
    </message>
    <message>
        <source>Monitoring time: %1 min</source>
        <translation>Überwachungszeit: %1 min</translation>
    </message>
    <message>
        <source>it is missing, so that shard has not finished. Run it, and merge again</source>
        <translation>fehlt, also ist dieser Teil nicht fertig. Lassen Sie ihn laufen, und führen Sie erneut zusammen</translation>
    </message>
    <message>
        <source>%1 has no column group, so its nights are in none.</source>
        <translation>%1 hat keine Spalte group, daher sind die Nächte in keiner Gruppe.</translation>
    </message>
    <message>
        <source>PAP was used. Its indices are of one part of the night, which figures_of names.</source>
        <translation>PAP wurde verwendet. Die Indizes gelten für einen Teil der Nacht, den figures_of nennt.</translation>
    </message>
    <message>
        <source>it has the scoring %1, and none whose name ends in %2</source>
        <translation>hat die Auswertung %1 und keine, deren Name auf %2 endet</translation>
    </message>
    <message>
        <source>Removed, since they were of an earlier run: %1</source>
        <translation>Entfernt, da von einem früheren Lauf: %1</translation>
    </message>
    <message>
        <source>(found %1 of %2)</source>
        <translation>(%1 von %2 gefunden)</translation>
    </message>
    <message>
        <source>In brackets: the nights that count.</source>
        <translation>In Klammern: die Nächte, die zählen.</translation>
    </message>
    <message>
        <source>Nights of subjects that the models learned from, which flatter them: %1.</source>
        <translation>Nächte von Personen, an denen die Modelle gelernt haben, was ihnen schmeichelt: %1.</translation>
    </message>
    <message>
        <source>The device is set to the GPU; choose the CPU. %1</source>
        <translation>Als Gerät ist die GPU eingestellt; wählen Sie die CPU. %1</translation>
    </message>
    <message>
        <source>%1 cannot run here; choose gru. %2</source>
        <translation>%1 kann hier nicht laufen; wählen Sie gru. %2</translation>
    </message>
    <message>
        <source>The proposal stays as it was. %1</source>
        <translation>Der Vorschlag bleibt unverändert. %1</translation>
    </message>
    <message>
        <source>no desaturation or arousal is linked that meets the rule</source>
        <translation>keine Entsättigung und kein Arousal ist verknüpft, die die Regel erfüllen</translation>
    </message>
    <message>
        <source>it is damaged, or it is no case database</source>
        <translation>sie ist beschädigt oder keine Falldatenbank</translation>
    </message>
    <message>
        <source>it is damaged (%1)</source>
        <translation>sie ist beschädigt (%1)</translation>
    </message>
    <message>
        <source>%1 is sampled at %2 Hz. The analysis expects 100 Hz or more, so its results may be wrong.</source>
        <translation>%1 ist mit %2 Hz abgetastet. Die Analyse erwartet mindestens 100 Hz; die Ergebnisse können falsch sein.</translation>
    </message>
    <message>
        <source>This build has no EDFlib, so the file was not checked strictly.</source>
        <translation>Diese Programmfassung enthält kein EDFlib; die Datei wurde daher nicht streng geprüft.</translation>
    </message>
    <message>
        <source>EDFlib, a strict reader of EDF and BDF, has no verdict on this file.</source>
        <translation>EDFlib, ein strenger Leser für EDF und BDF, hat zu dieser Datei kein Urteil.</translation>
    </message>
    <message>
        <source>EDFlib, a strict reader of EDF and BDF, accepts this file.</source>
        <translation>EDFlib, ein strenger Leser für EDF und BDF, nimmt diese Datei an.</translation>
    </message>
    <message>
        <source>EDFlib, a strict reader of EDF and BDF, refuses this file, and other programs may too: %1.</source>
        <translation>EDFlib, ein strenger Leser für EDF und BDF, lehnt diese Datei ab, andere Programme womöglich auch: %1.</translation>
    </message>
    <message>
        <source>it was not saved, since EDFlib cannot read it back: %1</source>
        <translation>wurde nicht gespeichert, da EDFlib die Datei nicht zurücklesen kann: %1</translation>
    </message>
    <message>
        <source>it was not saved, since EDFlib counts other signals, records and annotations (%1) than were written (%2)</source>
        <translation>wurde nicht gespeichert, da EDFlib andere Anzahlen von Signalen, Datenblöcken und Annotationen zählt (%1), als geschrieben wurden (%2)</translation>
    </message>
    <message>
        <source>its start is no date and time of the form dd.mm.yy and hh.mm.ss</source>
        <translation>ihr Beginn ist kein Datum mit Uhrzeit der Form dd.mm.yy und hh.mm.ss</translation>
    </message>
    <message>
        <source>its header misstates its own size</source>
        <translation>der Dateikopf gibt seine Größe falsch an</translation>
    </message>
    <message>
        <source>a number in its header has a leading space, a comma or another stray character</source>
        <translation>eine Zahl im Dateikopf enthält ein führendes Leerzeichen, ein Komma oder ein anderes fremdes Zeichen</translation>
    </message>
    <message>
        <source>its signal %1 has no valid range, or no samples</source>
        <translation>Signal %1 hat keinen gültigen Wertebereich oder keine Abtastwerte</translation>
    </message>
    <message>
        <source>its header gives the number of records as %1</source>
        <translation>der Dateikopf gibt die Zahl der Datenblöcke mit %1 an</translation>
    </message>
    <message>
        <source>its size is %1 bytes, and its header calls for %2</source>
        <translation>sie ist %1 Bytes groß, der Dateikopf verlangt aber %2</translation>
    </message>
    <message>
        <source>it is discontinuous (%1), which is legal but which EDFlib does not read</source>
        <translation>sie ist diskontinuierlich (%1), was erlaubt ist, von EDFlib aber nicht gelesen wird</translation>
    </message>
    <message>
        <source>it calls itself %1 but has no annotation signal</source>
        <translation>sie nennt sich %1, hat aber kein Annotationssignal</translation>
    </message>
    <message>
        <source>its patient field is not code, sex, birth date and name, as EDF+ asks</source>
        <translation>das Patientenfeld besteht nicht aus Kennung, Geschlecht, Geburtsdatum und Name, wie EDF+ es verlangt</translation>
    </message>
    <message>
        <source>its recording field is not Startdate, a date and three codes, as EDF+ asks</source>
        <translation>das Aufzeichnungsfeld besteht nicht aus Startdate, einem Datum und drei Kennungen, wie EDF+ es verlangt</translation>
    </message>
    <message>
        <source>its year is not from 1985 to 2084</source>
        <translation>ihr Jahr liegt nicht zwischen 1985 und 2084</translation>
    </message>
    <message>
        <source>its recording field and its start date name different days</source>
        <translation>Aufzeichnungsfeld und Startdatum nennen verschiedene Tage</translation>
    </message>
    <message>
        <source>its header has characters outside printable ASCII</source>
        <translation>der Dateikopf enthält Zeichen außerhalb von druckbarem ASCII</translation>
    </message>
    <message>
        <source>its annotations, the times of its records or another detail break the format&apos;s rules</source>
        <translation>ihre Annotationen, die Zeiten ihrer Datenblöcke oder ein anderes Detail verletzen die Regeln des Formats</translation>
    </message>
    <message>
        <source>it names no version of the pipe. Use the nightscore-nn of this release</source>
        <translation>es nennt keine Version des Protokolls. Verwenden Sie das nightscore-nn dieser Ausgabe</translation>
    </message>
    <message>
        <source>Check the recording&apos;s format</source>
        <translation>Format der Aufzeichnung prüfen</translation>
    </message>
    <message>
        <source>%1 has this case open in another window, so you are only looking.</source>
        <translation>%1 hat diesen Fall in einem anderen Fenster offen, daher sehen Sie nur zu.</translation>
    </message>
    <message>
        <source>The scorer has signed, so this scoring is locked. Choose Scoring &gt; Review as the physician, or Amend.</source>
        <translation>Die Auswertung ist signiert und gesperrt. Wählen Sie Auswertung &gt; Ärztlich prüfen oder Berichtigen.</translation>
    </message>
    <message>
        <source>needs amending</source>
        <translation>muss berichtigt werden</translation>
    </message>
    <message>
        <source>%1 lies on a network disk, where saving is slower and a lost connection can damage it. Keep it on a local disk.</source>
        <translation>%1 liegt auf einem Netzlaufwerk. Dort ist das Speichern langsamer, und ein Verbindungsabbruch kann die Datei beschädigen. Nutzen Sie ein lokales Laufwerk.</translation>
    </message>
    <message>
        <source>the case is erased, but this copy of its recording could not be removed</source>
        <translation>der Fall ist gelöscht, aber diese Kopie seiner Aufzeichnung ließ sich nicht entfernen</translation>
    </message>
    <message>
        <source>Scoring #%1 has been replaced, and cannot become the result again. Amend it to go on from it.</source>
        <translation>Auswertung #%1 wurde ersetzt und kann nicht wieder das Ergebnis werden. Berichtigen Sie sie, um von ihr aus weiterzuarbeiten.</translation>
    </message>
    <message>
        <source>Scoring #%1 is a second opinion. Adopt it first.</source>
        <translation>Auswertung #%1 ist eine Zweitmeinung. Übernehmen Sie sie zuerst.</translation>
    </message>
    <message>
        <source>The record differs from the one that the scorer signed (%1). Amend the scoring first, so that the report names the right patient.</source>
        <translation>Die Akte weicht von der signierten ab (%1). Berichtigen Sie zuerst die Auswertung, damit der Bericht die richtige Person nennt.</translation>
    </message>
    <message>
        <source>This scoring holds the review of %1, and is the physician&apos;s to sign or to return.</source>
        <translation>Diese Auswertung enthält die Prüfung von %1. Sie wird ärztlich signiert oder zurückgegeben.</translation>
    </message>
    <message>
        <source>%1 is reviewing this report in scoring #%2. Sign that one.</source>
        <translation>%1 prüft diesen Bericht in Auswertung #%2. Signieren Sie jene.</translation>
    </message>
    <message>
        <source>The report is final. A change needs an amendment.</source>
        <translation>Der Bericht ist endgültig. Eine Änderung braucht eine Berichtigung.</translation>
    </message>
    <message>
        <source>That scoring was signed in Nightscore 0.1. Amend it to go on from it.</source>
        <translation>Jene Auswertung wurde in Nightscore 0.1 signiert. Berichtigen Sie sie, um weiterzuarbeiten.</translation>
    </message>
    <message>
        <source>That signature is on a report that this case has gone on from. Amend the scoring to go on from it.</source>
        <translation>Jene Signatur gilt einem Bericht, der in diesem Fall überholt ist. Berichtigen Sie die Auswertung, um von ihr aus weiterzuarbeiten.</translation>
    </message>
    <message>
        <source>That report does not name the final report that it would replace. Amend the scoring, with a reason.</source>
        <translation>Jener Bericht nennt den endgültigen Bericht nicht, den er ersetzen würde. Berichtigen Sie die Auswertung mit einem Grund.</translation>
    </message>
    <message>
        <source>Say in a note what the scorer should look at.</source>
        <translation>Schreiben Sie in einer Notiz, was geprüft werden soll.</translation>
    </message>
    <message>
        <source>Only a preliminary report that awaits the physician can be returned.</source>
        <translation>Nur ein vorläufiger Bericht, der auf die ärztliche Signatur wartet, lässt sich zurückgeben.</translation>
    </message>
    <message>
        <source>Replaced: scoring #%1 is an earlier version. The result is #%2.</source>
        <translation>Ersetzt: Auswertung #%1 ist eine frühere Fassung. Das Ergebnis ist #%2.</translation>
    </message>
    <message>
        <source>Needs amending: the record has changed since this report was signed (%1).</source>
        <translation>Muss berichtigt werden: Die Akte wurde seit der Signatur dieses Berichts geändert (%1).</translation>
    </message>
    <message>
        <source>Scoring #%1 is a second opinion. The case goes on in #%2.</source>
        <translation>Auswertung #%1 ist eine Zweitmeinung. Der Fall geht in #%2 weiter.</translation>
    </message>
    <message>
        <source>Scoring #%1 is the result. The work goes on in #%2.</source>
        <translation>Auswertung #%1 ist das Ergebnis. Die Arbeit geht in #%2 weiter.</translation>
    </message>
    <message>
        <source>The pack&apos;s scoring #%1 is a second opinion until you adopt it. The case goes on in #%2.</source>
        <translation>Auswertung #%1 aus dem Paket ist eine Zweitmeinung, bis Sie sie übernehmen. Der Fall geht in #%2 weiter.</translation>
    </message>
    <message>
        <source>This patient has %1 studies. Say whether this corrects all of them, or this study is another person&apos;s.</source>
        <translation>Diese Person hat %1 Untersuchungen. Geben Sie an, ob dies alle korrigiert oder ob diese Untersuchung einer anderen Person gehört.</translation>
    </message>
    <message>
        <source>Case %1 is counted in this test, but is of another day.</source>
        <translation>Fall %1 zählt zu diesem Test, stammt aber von einem anderen Tag.</translation>
    </message>
    <message>
        <source>Case %1 was recorded on the same day, and is left out of this test.</source>
        <translation>Fall %1 wurde am selben Tag aufgezeichnet und zählt nicht zu diesem Test.</translation>
    </message>
    <message>
        <source>Case %1 was recorded on the same day, and nobody has confirmed whether it belongs to this test.</source>
        <translation>Fall %1 wurde am selben Tag aufgezeichnet, und niemand hat bestätigt, ob er zu diesem Test gehört.</translation>
    </message>
    <message>
        <source>Recordings of this test that are no longer among the patient&apos;s studies: %1.</source>
        <translation>Aufzeichnungen dieses Tests, die nicht mehr zu den Untersuchungen der Person gehören: %1.</translation>
    </message>
    <message>
        <source>with it the scoring would have more than the limit of %1 events for a case</source>
        <translation>damit hätte die Auswertung mehr als die erlaubten %1 Ereignisse je Fall</translation>
    </message>
    <message>
        <source>This would replace a final report, which needs a reason.</source>
        <translation>Dies würde einen endgültigen Bericht ersetzen. Dafür ist ein Grund nötig.</translation>
    </message>
    <message>
        <source>It names another patient than the night does (%1).</source>
        <translation>Sie nennt eine andere Person als die Aufzeichnung (%1).</translation>
    </message>
    <message>
        <source>preliminary</source>
        <translation>vorläufig</translation>
    </message>
    <message>
        <source>final</source>
        <translation>endgültig</translation>
    </message>
    <message>
        <source>The study has no date, so the patient&apos;s age is unknown.</source>
        <translation>Die Untersuchung hat kein Datum, daher ist das Alter unbekannt.</translation>
    </message>
    <message>
        <source>Only a header that names nobody joins this study to its patient&apos;s others. Part it from them, or confirm the patient.</source>
        <translation>Nur ein Dateikopf, der niemanden nennt, verbindet diese Untersuchung mit den anderen der Person. Trennen Sie sie ab oder bestätigen Sie die Person.</translation>
    </message>
    <message>
        <source>The recordings of the test were confirmed</source>
        <translation>Die Aufzeichnungen des Tests wurden bestätigt</translation>
    </message>
    <message>
        <source>%1; check the patient</source>
        <translation>%1; Person prüfen</translation>
    </message>
    <message>
        <source>%1, returned</source>
        <translation>%1, zurückgegeben</translation>
    </message>
    <message>
        <source>Erase this case with all its scorings and their history? The recording is not touched, unless it came in a pack.</source>
        <translation>Diesen Fall mit allen Auswertungen und ihrem Verlauf löschen? Die Aufzeichnung bleibt unberührt, außer sie kam in einem Paket.</translation>
    </message>
    <message>
        <source>Nothing was saved.</source>
        <translation>Es wurde nichts gespeichert.</translation>
    </message>
    <message>
        <source>A correction</source>
        <translation>Eine Korrektur</translation>
    </message>
    <message>
        <source>Another person</source>
        <translation>Eine andere Person</translation>
    </message>
    <message>
        <source>It is this patient&apos;s</source>
        <translation>Gehört dieser Person</translation>
    </message>
    <message>
        <source>replaced</source>
        <translation>ersetzt</translation>
    </message>
    <message>
        <source>the result, final</source>
        <translation>das Ergebnis, endgültig</translation>
    </message>
    <message>
        <source>the result, preliminary</source>
        <translation>das Ergebnis, vorläufig</translation>
    </message>
    <message>
        <source>current, %1</source>
        <translation>aktuell, %1</translation>
    </message>
    <message>
        <source>second opinion, %1</source>
        <translation>Zweitmeinung, %1</translation>
    </message>
    <message>
        <source>The case goes on in this scoring already.</source>
        <translation>Der Fall geht bereits in dieser Auswertung weiter.</translation>
    </message>
    <message>
        <source>Issue the signed report of scoring #%1 as this case&apos;s result? Scoring #%2 is kept.</source>
        <translation>Den signierten Bericht von Auswertung #%1 als Ergebnis dieses Falls ausgeben? Auswertung #%2 bleibt erhalten.</translation>
    </message>
    <message>
        <source>Adopt</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>Recordings of this test</source>
        <translation>Aufzeichnungen dieses Tests</translation>
    </message>
    <message>
        <source>Confirm</source>
        <translation>Bestätigen</translation>
    </message>
    <message>
        <source>Tick the patient&apos;s other recordings whose naps belong to this test.</source>
        <translation>Haken Sie die anderen Aufzeichnungen der Person an, deren Durchgänge zu diesem Test gehören.</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>PRELIMINARY</source>
        <translation>VORLÄUFIG</translation>
    </message>
    <message>
        <source>Amended, in place of the final report of %1. Reason: %2</source>
        <translation>Berichtigt, ersetzt den endgültigen Bericht vom %1. Grund: %2</translation>
    </message>
    <message>
        <source>not given yet</source>
        <translation>noch nicht angegeben</translation>
    </message>
    <message>
        <source>In place of a preliminary report. Reason: %1</source>
        <translation>Ersetzt einen vorläufigen Bericht. Grund: %1</translation>
    </message>
    <message>
        <source>One person has signed as both scorer and physician.</source>
        <translation>Dieselbe Person hat die Auswertung und ärztlich signiert.</translation>
    </message>
    <message>
        <source>Review as the physician…</source>
        <translation>Ärztlich prüfen…</translation>
    </message>
    <message>
        <source>Return to the scorer…</source>
        <translation>Zur Auswertung zurückgeben…</translation>
    </message>
    <message>
        <source>Signing locks this scoring and issues its report as preliminary, until the physician signs.</source>
        <translation>Die Signatur sperrt diese Auswertung. Ihr Bericht gilt bis zur ärztlichen Signatur als vorläufig.</translation>
    </message>
    <message>
        <source>%1 has signed the scoring. Your signature makes it final, with your changes and your interpretation.</source>
        <translation>%1 hat die Auswertung signiert. Ihre Signatur macht sie endgültig, mit Ihren Änderungen und Ihrer Beurteilung.</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>You can change stages, events and findings. Each change is logged as yours, and the final report names both of you.</source>
        <translation>Sie können Stadien, Ereignisse und Befunde ändern. Jede Änderung wird unter Ihrem Namen protokolliert, und der endgültige Bericht nennt Sie beide.</translation>
    </message>
    <message>
        <source>Return it</source>
        <translation>Zurückgeben</translation>
    </message>
    <message>
        <source>Welcome to Nightscore</source>
        <translation>Willkommen bei Nightscore</translation>
    </message>
    <message>
        <source>Your changes are logged under your name, and reports print it. You can change it in the preferences.</source>
        <translation>Ihre Änderungen werden unter Ihrem Namen protokolliert, und Berichte nennen ihn. Sie können ihn in den Einstellungen ändern.</translation>
    </message>
    <message>
        <source>Type your name.</source>
        <translation>Geben Sie Ihren Namen ein.</translation>
    </message>
    <message>
        <source>Adopt this scoring…</source>
        <translation>Diese Auswertung übernehmen…</translation>
    </message>
    <message>
        <source>Take over</source>
        <translation>Hier weiterarbeiten</translation>
    </message>
    <message>
        <source>Open the current one</source>
        <translation>Die aktuelle öffnen</translation>
    </message>
    <message>
        <source>Adopt it…</source>
        <translation>Übernehmen…</translation>
    </message>
    <message>
        <source>The physician&apos;s review. Changes are logged under the name %1.</source>
        <translation>Ärztliche Prüfung. Änderungen werden unter dem Namen %1 protokolliert.</translation>
    </message>
    <message>
        <source>Returned by %1: %2</source>
        <translation>Zurückgegeben von %1: %2</translation>
    </message>
    <message>
        <source>Your note was: %1</source>
        <translation>Ihre Notiz lautete: %1</translation>
    </message>
    <message>
        <source>Reports that were signed after the backup are now only in the kept file. Their cases there: %1.</source>
        <translation>Berichte, die nach der Sicherung signiert wurden, stehen nur noch in der aufbewahrten Datei. Ihre Fälle dort: %1.</translation>
    </message>
    <message>
        <source>Case %1 is a nap of the signed test of case %2, so it was not erased.</source>
        <translation>Fall %1 ist ein Durchgang des signierten Tests von Fall %2 und wurde daher nicht gelöscht.</translation>
    </message>
    <message>
        <source>Needs amending: another recording of this test has changed since this report was signed.</source>
        <translation>Muss berichtigt werden: Eine andere Aufzeichnung dieses Tests wurde seit der Signatur dieses Berichts geändert.</translation>
    </message>
    <message>
        <source>%1 has signed it. Adopting it makes it this case&apos;s result.</source>
        <translation>%1 hat sie signiert. Wird sie übernommen, ist sie das Ergebnis dieses Falls.</translation>
    </message>
    <message>
        <source>Go on in scoring #%1? Scoring #%2 is kept, and signed reports stay as they are.</source>
        <translation>In Auswertung #%1 weiterarbeiten? Auswertung #%2 bleibt erhalten, und signierte Berichte bleiben unverändert.</translation>
    </message>
    <message>
        <source>Changes that %1 made after the scorer had signed: %2.</source>
        <translation>Änderungen von %1 nach der Signatur der Auswertung: %2.</translation>
    </message>
    <message>
        <source>Its pages are as they were signed, and do not say so.</source>
        <translation>Die Seiten sind so, wie sie signiert wurden, und sagen das nicht.</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Fortfahren</translation>
    </message>
    <message>
        <source>Q asks about those that settle most.</source>
        <translation>Q fragt nach denen, die am meisten klären.</translation>
    </message>
    <message>
        <source>A accepts it, and X rejects it.</source>
        <translation>A übernimmt es, X verwirft es.</translation>
    </message>
    <message>
        <source>No question is left.</source>
        <translation>Es ist keine Frage mehr offen.</translation>
    </message>
    <message>
        <source>Shift+A accepts the rest: %1.</source>
        <translation>Umschalt+A übernimmt den Rest: %1.</translation>
    </message>
    <message>
        <source>No events are proposed yet. Ctrl+D proposes them.</source>
        <translation>Es sind noch keine Ereignisse vorgeschlagen. Strg+D schlägt sie vor.</translation>
    </message>
    <message>
        <source>That was the last. Q asks about what is still open, and Shift+A finishes.</source>
        <translation>Das war das letzte. Q fragt nach dem, was noch offen ist, und Umschalt+A schließt ab.</translation>
    </message>
    <message>
        <source>Obstructive apneas (%)</source>
        <translation>Obstruktive Apnoen (%)</translation>
    </message>
    <message>
        <source>Central apneas (%)</source>
        <translation>Zentrale Apnoen (%)</translation>
    </message>
    <message>
        <source>Mixed apneas (%)</source>
        <translation>Gemischte Apnoen (%)</translation>
    </message>
    <message>
        <source>Hypopneas (%)</source>
        <translation>Hypopnoen (%)</translation>
    </message>
    <message>
        <source>RERAs (%)</source>
        <translation>RERAs (%)</translation>
    </message>
    <message>
        <source>Samples by the older measure</source>
        <translation>Stichproben nach dem älteren Maß</translation>
    </message>
    <message>
        <source>%1 carries no breathing for %2 min, and is not used there.</source>
        <translation>%1 zeigt %2 min lang keine Atmung und wird dort nicht verwendet.</translation>
    </message>
    <message>
        <source>SpO2 is invalid for %1 min, in which no desaturation can confirm a hypopnea.</source>
        <translation>SpO2 ist %1 min lang ungültig. Dort kann keine Entsättigung eine Hypopnoe bestätigen.</translation>
    </message>
    <message>
        <source>No drop in breathing meets a rule, so no apnea or hypopnea is proposed.</source>
        <translation>Kein Abfall der Atmung erfüllt eine Regel, daher wird keine Apnoe oder Hypopnoe vorgeschlagen.</translation>
    </message>
    <message>
        <source>flow</source>
        <translation>Fluss</translation>
    </message>
    <message>
        <source>belts&apos; sum</source>
        <translation>Summe der Gurte</translation>
    </message>
    <message>
        <source>belt</source>
        <translation>Gurt</translation>
    </message>
    <message>
        <source>%1 down %2% for %3 s</source>
        <translation>%1 für %3 s um %2 % vermindert</translation>
    </message>
    <message>
        <source>its smallest breaths %1%</source>
        <translation>die kleinsten Atemzüge um %1 %</translation>
    </message>
    <message>
        <source>flow %1%</source>
        <translation>Fluss um %1 %</translation>
    </message>
    <message>
        <source>unconfirmed: no desaturation of its own, and no EEG to show an arousal</source>
        <translation>unbestätigt: keine eigene Entsättigung und kein EEG, das ein Arousal zeigen könnte</translation>
    </message>
    <message>
        <source>onset_s and duration_s must be seconds within the recording</source>
        <translation>onset_s und duration_s müssen Sekunden innerhalb der Aufzeichnung sein</translation>
    </message>
    <message>
        <source>the decision must be accept or reject, not &apos;%1&apos;</source>
        <translation>die Entscheidung muss accept oder reject lauten, nicht „%1“</translation>
    </message>
    <message>
        <source>only breathing events and arousals learn from decisions</source>
        <translation>nur Atemereignisse und Arousals lernen aus Entscheidungen</translation>
    </message>
    <message>
        <source>it needs the columns onset_s, duration_s and decision</source>
        <translation>sie braucht die Spalten onset_s, duration_s und decision</translation>
    </message>
    <message>
        <source>it holds over %1 decisions</source>
        <translation>sie enthält über %1 Entscheidungen</translation>
    </message>
    <message>
        <source>drawn by hand</source>
        <translation>von Hand eingezeichnet</translation>
    </message>
    <message>
        <source>Decisions that contradict each other, and are left out: %1.</source>
        <translation>Entscheidungen, die einander widersprechen und entfallen: %1.</translation>
    </message>
    <message>
        <source>Rejections that meet no candidate: %1.</source>
        <translation>Ablehnungen, die keinen Kandidaten treffen: %1.</translation>
    </message>
    <message>
        <source>Movement: a belt over its usual size (times)</source>
        <translation>Bewegung: ein Gurt über seinem üblichen Ausschlag (Faktor)</translation>
    </message>
    <message>
        <source>Restless: movement in 20 minutes (%)</source>
        <translation>Unruhe: Bewegung in 20 Minuten (%)</translation>
    </message>
    <message>
        <source>%1 movements</source>
        <translation>%1 Bewegungen</translation>
    </message>
    <message>
        <source>unacceptable</source>
        <translation>unzureichend</translation>
    </message>
    <message>
        <source>adequate</source>
        <translation>ausreichend</translation>
    </message>
    <message>
        <source>optimal</source>
        <translation>optimal</translation>
    </message>
    <message>
        <source>Hypoxic burden (%·min/h)</source>
        <translation>Hypoxische Last (%·min/h)</translation>
    </message>
    <message>
        <source>Sleep with snoring (%)</source>
        <translation>Schlaf mit Schnarchen (%)</translation>
    </message>
    <message>
        <source>Time with snoring (%)</source>
        <translation>Zeit mit Schnarchen (%)</translation>
    </message>
    <message>
        <source>Cheyne-Stokes breathing (min)</source>
        <translation>Cheyne-Stokes-Atmung (min)</translation>
    </message>
    <message>
        <source>Longest cardiac pause (s)</source>
        <translation>Längste Herzpause (s)</translation>
    </message>
    <message>
        <source>Optimal</source>
        <translation>Optimal</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>Bewertung</translation>
    </message>
    <message>
        <source>too little sleep</source>
        <translation>zu wenig Schlaf</translation>
    </message>
    <message>
        <source>%1, by the AHI</source>
        <translation>%1, nach dem AHI</translation>
    </message>
    <message>
        <source>SpO2 distribution</source>
        <translation>SpO2-Verteilung</translation>
    </message>
    <message>
        <source>% of valid SpO2</source>
        <translation>% der gültigen SpO2</translation>
    </message>
    <message>
        <source>%1 were accepted in one step, and not looked at one by one.</source>
        <translation>%1 wurden in einem Schritt übernommen und nicht einzeln angesehen.</translation>
    </message>
    <message>
        <source>Proposed stretches of bad signal, restlessness or wake that nobody has decided, and that still count as monitoring time: %1.</source>
        <translation>Vorgeschlagene Abschnitte mit schlechtem Signal, Unruhe oder Wachsein, die niemand entschieden hat und die noch als Messzeit zählen: %1.</translation>
    </message>
    <message>
        <source>Stretches that were left out in one step, and not looked at one by one: %1.</source>
        <translation>Abschnitte, die in einem Schritt ausgeschlossen und nicht einzeln angesehen wurden: %1.</translation>
    </message>
    <message>
        <source>A split night needs two hours before PAP, and has %1 min.</source>
        <translation>Eine Split-Night braucht zwei Stunden vor PAP und hat %1 min.</translation>
    </message>
    <message>
        <source>A titration needs three hours on PAP, and has %1 min.</source>
        <translation>Eine Titration braucht drei Stunden unter PAP und hat %1 min.</translation>
    </message>
    <message>
        <source>With no usable SpO2, the settings are graded without it.</source>
        <translation>Da keine brauchbare SpO2 vorliegt, werden die Einstellungen ohne sie bewertet.</translation>
    </message>
    <message>
        <source>The night before had under %1 hours of sleep: %2 min.</source>
        <translation>Die Nacht davor hatte unter %1 Stunden Schlaf: %2 min.</translation>
    </message>
    <message>
        <source>The night before had under %1 hours in bed: %2 min.</source>
        <translation>Die Nacht davor hatte unter %1 Stunden Bettzeit: %2 min.</translation>
    </message>
    <message>
        <source>PAP was titrated the night before.</source>
        <translation>In der Nacht davor wurde PAP titriert.</translation>
    </message>
    <message>
        <source>Naps start 2 hours apart, but these intervals are %1 min.</source>
        <translation>Die Durchgänge beginnen im Abstand von 2 Stunden, diese Abstände betragen aber %1 min.</translation>
    </message>
    <message>
        <source>One sleep-onset REM period (SOREMP) in four naps calls for a fifth.</source>
        <translation>Eine Einschlaf-R-Periode (SOREMP) in vier Durchgängen verlangt einen fünften.</translation>
    </message>
    <message>
        <source>Breathing events are not fully scored, so the study has no %1.</source>
        <translation>Die Atemereignisse sind nicht vollständig ausgewertet, daher hat die Untersuchung keinen %1.</translation>
    </message>
    <message>
        <source>Restless time</source>
        <translation>Unruhige Zeit</translation>
    </message>
    <message>
        <source>Likely wake</source>
        <translation>Wahrscheinlich wach</translation>
    </message>
    <message>
        <source>No person has reviewed %1 of the epochs %2 to %3. A model&apos;s proposal is no reference: review them first.</source>
        <translation>%1 der Epochen %2 bis %3 hat niemand geprüft. Der Vorschlag eines Modells ist keine Referenz: Prüfen Sie sie zuerst.</translation>
    </message>
    <message>
        <source>by the older measure, which compares no types</source>
        <translation>nach dem älteren Maß, das keine Typen vergleicht</translation>
    </message>
    <message>
        <source>Reference: %1</source>
        <translation>Referenz: %1</translation>
    </message>
    <message>
        <source>Agreement with the reference scorer, epoch by epoch: on the stage, and on whether the epoch holds an event of each family that the reference has fully scored, and of each type of breathing event.</source>
        <translation>Übereinstimmung mit der Referenz, Epoche für Epoche: im Stadium und darin, ob die Epoche ein Ereignis jeder von der Referenz vollständig ausgewerteten Gruppe und jedes Typs von Atemereignis enthält.</translation>
    </message>
    <message>
        <source>%1, by type of event</source>
        <translation>%1, nach Ereignistyp</translation>
    </message>
    <message>
        <source>Hypoxic burden</source>
        <translation>Hypoxische Last</translation>
    </message>
    <message>
        <source>Optimal: an RDI under 5 and SpO2 over 90%, in 15 minutes of sleep with 5 of supine REM. Good: an RDI of at most 10, with that REM. Adequate: only the REM is lacking, or a severe RDI fell by 75%.</source>
        <translation>Optimal: ein RDI unter 5 und SpO2 über 90 % in 15 Minuten Schlaf, davon 5 mit R in Rückenlage. Gut: ein RDI von höchstens 10, mit diesem R. Ausreichend: Nur das R fehlt, oder ein schwerer RDI fiel um 75 %.</translation>
    </message>
    <message>
        <source>Events that break their rule</source>
        <translation>Ereignisse, die ihre Regel verletzen</translation>
    </message>
    <message>
        <source>Marks and stretches that are left out: %1</source>
        <translation>Marken und ausgeschlossene Abschnitte: %1</translation>
    </message>
    <message>
        <source>No proposal is left to accept.</source>
        <translation>Es ist kein Vorschlag mehr zu übernehmen.</translation>
    </message>
    <message>
        <source>Accept these proposals unseen? Their families then count as fully scored, and the report says how many were accepted in one step.</source>
        <translation>Diese Vorschläge ungesehen übernehmen? Ihre Gruppen gelten dann als vollständig ausgewertet, und der Bericht nennt, wie viele in einem Schritt übernommen wurden.</translation>
    </message>
    <message>
        <source>Questions that are not answered yet: %1.</source>
        <translation>Noch unbeantwortete Fragen: %1.</translation>
    </message>
    <message>
        <source>Next question</source>
        <translation>Nächste Frage</translation>
    </message>
    <message>
        <source>Accept the remaining proposals…</source>
        <translation>Die übrigen Vorschläge übernehmen…</translation>
    </message>
    <message>
        <source>Running indices</source>
        <translation>Laufende Indizes</translation>
    </message>
    <message>
        <source>questions: %1</source>
        <translation>Fragen: %1</translation>
    </message>
    <message>
        <source>Provisional:</source>
        <translation>Vorläufig:</translation>
    </message>
    <message>
        <source>The panel is voting</source>
        <translation>Das Gremium stimmt ab</translation>
    </message>
    <message>
        <source>No stages are proposed for this scoring.</source>
        <translation>Für diese Auswertung werden keine Stadien vorgeschlagen.</translation>
    </message>
    <message>
        <source>F steps through the restaged epochs, and undo takes it back.</source>
        <translation>F geht durch die gefolgten Epochen, und Rückgängig nimmt es zurück.</translation>
    </message>
    <message>
        <source>%1 gives no reasons.</source>
        <translation>%1 nennt keine Gründe.</translation>
    </message>
    <message>
        <source>Its columns have no names, and were taken as W, N1, N2, N3 and R.</source>
        <translation>Die Spalten haben keine Namen und wurden als W, N1, N2, N3 und R gelesen.</translation>
    </message>
    <message>
        <source>Hypnodensity as CSV</source>
        <translation>Hypnodensität als CSV</translation>
    </message>
    <message>
        <source>No model&apos;s probabilities come with this scoring, so their columns are empty.</source>
        <translation>Zu dieser Auswertung gibt es keine Wahrscheinlichkeiten eines Modells, daher sind deren Spalten leer.</translation>
    </message>
    <message>
        <source>Its probabilities were left out: %1.</source>
        <translation>Die Wahrscheinlichkeiten wurden ausgelassen: %1.</translation>
    </message>
    <message>
        <source>it holds no probability</source>
        <translation>sie enthält keine Wahrscheinlichkeit</translation>
    </message>
    <message>
        <source>these are no five probabilities that sum to 1</source>
        <translation>das sind keine fünf Wahrscheinlichkeiten mit der Summe 1</translation>
    </message>
    <message>
        <source>its epochs must follow one another, from 0 or from 1</source>
        <translation>die Epochen müssen aufeinander folgen, ab 0 oder ab 1</translation>
    </message>
    <message>
        <source>its rows must be 30 s apart, from the start of the recording</source>
        <translation>die Zeilen müssen ab Beginn der Aufzeichnung 30 s auseinander liegen</translation>
    </message>
    <message>
        <source>it is no table of probabilities. That has columns named W, N1, N2, N3 and R, or just those five in this order</source>
        <translation>sie ist keine Tabelle von Wahrscheinlichkeiten. Eine solche hat Spalten namens W, N1, N2, N3 und R oder nur diese fünf in dieser Reihenfolge</translation>
    </message>
    <message>
        <source>its length is not that which its header gives</source>
        <translation>ihre Länge ist nicht die, die ihr Kopf angibt</translation>
    </message>
    <message>
        <source>it is no array of floating-point numbers with five for each epoch</source>
        <translation>sie ist kein Feld von Gleitkommazahlen mit fünf je Epoche</translation>
    </message>
    <message>
        <source>it needs one column for the probability of %1, and has %2</source>
        <translation>sie braucht eine Spalte für die Wahrscheinlichkeit von %1 und hat %2</translation>
    </message>
    <message>
        <source>row %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>it does not fit the night: it has %1 rows, and the night %2 epochs of 30 s</source>
        <translation>sie passt nicht zur Nacht: Sie hat %1 Zeilen, die Nacht %2 Epochen zu 30 s</translation>
    </message>
    <message>
        <source>Of the unreviewed stages, %1 were restaged after the reviewed epochs, and differ from the model&apos;s first proposal.</source>
        <translation>Von den ungeprüften Stadien sind %1 den geprüften Epochen gefolgt und weichen vom ersten Vorschlag des Modells ab.</translation>
    </message>
    <message>
        <source>Learning from your stages has all but removed %1: from %2 epochs to %3.</source>
        <translation>Das Lernen aus Ihren Stadien hat %1 fast ganz entfernt: von %2 Epochen auf %3.</translation>
    </message>
    <message>
        <source>Learning from your stages has moved sleep onset from minute %1 to minute %2.</source>
        <translation>Das Lernen aus Ihren Stadien hat den Schlafbeginn von Minute %1 auf Minute %2 verschoben.</translation>
    </message>
    <message>
        <source>Learning from your stages has moved the REM latency from %1 to %2 minutes.</source>
        <translation>Das Lernen aus Ihren Stadien hat die R-Latenz von %1 auf %2 Minuten verschoben.</translation>
    </message>
    <message>
        <source>it is no address that begins with https:// or http://</source>
        <translation>das ist keine Adresse, die mit https:// oder http:// beginnt</translation>
    </message>
    <message>
        <source>it is larger than the file that its makers published</source>
        <translation>sie ist größer als die veröffentlichte Datei</translation>
    </message>
    <message>
        <source>it could not be downloaded: %1</source>
        <translation>sie konnte nicht heruntergeladen werden: %1</translation>
    </message>
    <message>
        <source>the server does not answer</source>
        <translation>der Server antwortet nicht</translation>
    </message>
    <message>
        <source>This build of Nightscore cannot download. Fetch the files with a browser, and add them.</source>
        <translation>Diese Ausgabe von Nightscore kann nichts herunterladen. Holen Sie die Dateien mit einem Browser und fügen Sie sie hinzu.</translation>
    </message>
    <message>
        <source>it is cut short or altered: its SHA-256 is not that of the file that its makers published</source>
        <translation>sie ist abgeschnitten oder verändert: Ihr SHA-256 ist nicht der der veröffentlichten Datei</translation>
    </message>
    <message>
        <source>it holds more than the limit of %1 files. Choose a folder within it</source>
        <translation>er enthält mehr als die Grenze von %1 Dateien. Wählen Sie einen Unterordner</translation>
    </message>
    <message>
        <source>it holds no file of a model that Nightscore knows. Those are %1</source>
        <translation>er enthält keine Datei eines Modells, das Nightscore kennt. Das sind %1</translation>
    </message>
    <message>
        <source>there is no such file or folder</source>
        <translation>diese Datei oder diesen Ordner gibt es nicht</translation>
    </message>
    <message>
        <source>it is no file of a model that Nightscore knows. Those are %1</source>
        <translation>sie ist keine Datei eines Modells, das Nightscore kennt. Das sind %1</translation>
    </message>
    <message>
        <source>There is no model &apos;%1&apos;. Choose from %2.</source>
        <translation>Es gibt kein Modell „%1“. Wählen Sie aus %2.</translation>
    </message>
    <message>
        <source>%1 has not been added. Add it under Stages &gt; Models, or with the command models.</source>
        <translation>%1 wurde nicht hinzugefügt. Fügen Sie es unter Stadien &gt; Modelle oder mit dem Befehl models hinzu.</translation>
    </message>
    <message>
        <source>it is damaged, or a newer version of Nightscore wrote it. Add the model again</source>
        <translation>sie ist beschädigt oder stammt von einer neueren Version von Nightscore. Fügen Sie das Modell erneut hinzu</translation>
    </message>
    <message>
        <source>%1 has not been added.</source>
        <translation>%1 wurde nicht hinzugefügt.</translation>
    </message>
    <message>
        <source>it was added for all users, so an administrator must remove it</source>
        <translation>es wurde für alle Benutzer hinzugefügt, daher muss ein Administrator es entfernen</translation>
    </message>
    <message>
        <source>A network that learned from 780 nights of several labs. It reads all EEG leads, the eyes and the chin.</source>
        <translation>Ein Netz, das aus 780 Nächten mehrerer Labore gelernt hat. Es liest alle EEG-Ableitungen, die Augen und das Kinn.</translation>
    </message>
    <message>
        <source>On a clinic patient&apos;s night it agreed with the scorer at κ 0.86, and the built-in model at 0.79.</source>
        <translation>In der Nacht eines Klinikpatienten stimmte es mit der Auswertung mit κ 0,86 überein, das eingebaute Modell mit 0,79.</translation>
    </message>
    <message>
        <source>Decision trees that learned from about 3,000 nights. They read a central lead, one eye and the chin.</source>
        <translation>Entscheidungsbäume, die aus etwa 3.000 Nächten gelernt haben. Sie lesen eine zentrale Ableitung, ein Auge und das Kinn.</translation>
    </message>
    <message>
        <source>On that night it reached κ 0.81. It errs in other places than the rest, and the three together reached 0.87.</source>
        <translation>In dieser Nacht erreichte es κ 0,81. Es irrt an anderen Stellen als die übrigen, und alle drei zusammen erreichten 0,87.</translation>
    </message>
    <message>
        <source>its file for these signals has not been added</source>
        <translation>seine Datei für diese Signale wurde nicht hinzugefügt</translation>
    </message>
    <message>
        <source>%1 has no heads. Only a smoother goes with it.</source>
        <translation>%1 hat keine Köpfe. Nur eine Glättung passt dazu.</translation>
    </message>
    <message>
        <source>%1 did not vote: %2</source>
        <translation>%1 hat nicht abgestimmt: %2</translation>
    </message>
    <message>
        <source>it has another length than the night</source>
        <translation>sie hat eine andere Länge als die Nacht</translation>
    </message>
    <message>
        <source>it needs a recording, since it reads the waveform</source>
        <translation>es braucht eine Aufzeichnung, da es die Kurvenform liest</translation>
    </message>
    <message>
        <source>it takes recordings of up to %1 hours</source>
        <translation>es nimmt Aufzeichnungen bis zu %1 Stunden</translation>
    </message>
    <message>
        <source>%1 agrees with %2 hardly more than by chance. Check that it is of this night, and that its columns are W, N1, N2, N3 and R.</source>
        <translation>%1 stimmt mit %2 kaum mehr als zufällig überein. Prüfen Sie, ob die Tabelle zu dieser Nacht gehört und ihre Spalten W, N1, N2, N3 und R sind.</translation>
    </message>
    <message>
        <source>a panel takes no more than %1 tables</source>
        <translation>ein Gremium nimmt höchstens %1 Tabellen auf</translation>
    </message>
    <message>
        <source>These are a program&apos;s probabilities: let them vote in the panel, and make no scoring of them</source>
        <translation>Dies sind Wahrscheinlichkeiten eines Programms: im Gremium abstimmen lassen, keine Auswertung anlegen</translation>
    </message>
    <message>
        <source>Probabilities</source>
        <translation>Hypnodensität</translation>
    </message>
    <message>
        <source>%1, after learning</source>
        <translation>%1, nach dem Lernen</translation>
    </message>
    <message>
        <source>Votes</source>
        <translation>Stimmen</translation>
    </message>
    <message>
        <source>they disagree</source>
        <translation>uneins</translation>
    </message>
    <message>
        <source>learned: %1 %2</source>
        <translation>gelernt: %1 %2</translation>
    </message>
    <message>
        <source>In %1, for and against %2</source>
        <translation>In %1, für und gegen %2</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Modelle</translation>
    </message>
    <message>
        <source>By %1. Licence: %2.</source>
        <translation>Von %1. Lizenz: %2.</translation>
    </message>
    <message>
        <source>Home page</source>
        <translation>Webseite</translation>
    </message>
    <message>
        <source>These models vote beside the built-in one, and where they disagree you are asked. They run on this computer, and no recording leaves it.</source>
        <translation>Diese Modelle stimmen neben dem eingebauten ab, und wo sie uneins sind, werden Sie gefragt. Sie laufen auf diesem Rechner, und keine Aufzeichnung verlässt ihn.</translation>
    </message>
    <message>
        <source>The lab&apos;s own model</source>
        <translation>Das eigene Modell des Labors</translation>
    </message>
    <message>
        <source>It takes the place of the built-in one in the panel.</source>
        <translation>Es ersetzt im Gremium das eingebaute Modell.</translation>
    </message>
    <message>
        <source>Download from</source>
        <translation>Herunterladen von</translation>
    </message>
    <message>
        <source>the makers, at raw.githubusercontent.com; or type a mirror&apos;s address</source>
        <translation>den Urhebern, bei raw.githubusercontent.com; oder Adresse eines Spiegels eingeben</translation>
    </message>
    <message>
        <source>You can also drop their files here, or a folder such as an installed YASA.</source>
        <translation>Sie können auch ihre Dateien hier ablegen, oder einen Ordner wie ein installiertes YASA.</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
    <message>
        <source>Added. From now on the panel stages, and the open night is staged again when you close this. Your own stages stay.</source>
        <translation>Hinzugefügt. Ab jetzt schlägt das Gremium die Stadien vor, nach dem Schließen auch für die geöffnete Nacht. Ihre eigenen Stadien bleiben.</translation>
    </message>
    <message>
        <source>The models stay as they were.</source>
        <translation>Die Modelle bleiben, wie sie waren.</translation>
    </message>
    <message>
        <source>Removed. The proposals that it voted on stay until you stage again.</source>
        <translation>Entfernt. Vorschläge, über die es abgestimmt hat, bleiben bis zum nächsten Vorschlagen.</translation>
    </message>
    <message>
        <source>not added</source>
        <translation>nicht hinzugefügt</translation>
    </message>
    <message>
        <source>damaged: add it again</source>
        <translation>beschädigt: erneut hinzufügen</translation>
    </message>
    <message>
        <source>added, but files are missing: %1</source>
        <translation>hinzugefügt, aber es fehlen Dateien: %1</translation>
    </message>
    <message>
        <source>added</source>
        <translation>hinzugefügt</translation>
    </message>
    <message>
        <source>added for all users</source>
        <translation>für alle Benutzer hinzugefügt</translation>
    </message>
    <message>
        <source>Download (%1 MB)</source>
        <translation>Herunterladen (%1 MB)</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>Herunterladen</translation>
    </message>
    <message>
        <source>Add files</source>
        <translation>Dateien hinzufügen</translation>
    </message>
    <message>
        <source>Add a folder</source>
        <translation>Ordner hinzufügen</translation>
    </message>
    <message>
        <source>Two free models that learned from clinical nights can vote beside the built-in one. Together they stage better.</source>
        <translation>Zwei freie Modelle, die aus klinischen Nächten gelernt haben, können neben dem eingebauten abstimmen. Gemeinsam sind sie genauer.</translation>
    </message>
    <message>
        <source>Add another program&apos;s probabilities</source>
        <translation>Wahrscheinlichkeiten eines anderen Programms hinzufügen</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Drop other programs&apos; probabilities</source>
        <translation>Wahrscheinlichkeiten anderer Programme entfernen</translation>
    </message>
    <message>
        <source>No other program&apos;s probabilities vote on this night.</source>
        <translation>Über diese Nacht stimmen keine Wahrscheinlichkeiten anderer Programme ab.</translation>
    </message>
    <message>
        <source>Go to its place on the page, and mark: %1.</source>
        <translation>Gehen Sie auf der Seite an die Stelle und markieren Sie: %1.</translation>
    </message>
    <message>
        <source>The set-up is complete.</source>
        <translation>Die Einrichtung ist vollständig.</translation>
    </message>
    <message>
        <source>The stages are done.</source>
        <translation>Die Stadien sind fertig.</translation>
    </message>
    <message>
        <source>No doubtful epoch is left. Finish the stages to keep the rest as proposed.</source>
        <translation>Keine unsichere Epoche ist übrig. Schließen Sie die Stadien ab, um den Rest wie vorgeschlagen zu behalten.</translation>
    </message>
    <message>
        <source>Accept each doubtful epoch, or give it another stage.</source>
        <translation>Übernehmen Sie jede unsichere Epoche oder geben Sie ihr ein anderes Stadium.</translation>
    </message>
    <message>
        <source>Give each epoch its stage.</source>
        <translation>Geben Sie jeder Epoche ihr Stadium.</translation>
    </message>
    <message>
        <source>The events are done.</source>
        <translation>Die Ereignisse sind fertig.</translation>
    </message>
    <message>
        <source>Have the events proposed, or draw them on the traces.</source>
        <translation>Lassen Sie Ereignisse vorschlagen oder zeichnen Sie sie in die Kurven.</translation>
    </message>
    <message>
        <source>Accept or reject each event that is shown.</source>
        <translation>Übernehmen oder verwerfen Sie jedes gezeigte Ereignis.</translation>
    </message>
    <message>
        <source>No question is left. Accept the rest to finish.</source>
        <translation>Keine Frage ist übrig. Übernehmen Sie zum Abschluss den Rest.</translation>
    </message>
    <message>
        <source>Set-up</source>
        <translation>Einrichten</translation>
    </message>
    <message>
        <source>The physician writes the interpretation, and signs.</source>
        <translation>Der Arzt schreibt die Beurteilung und signiert.</translation>
    </message>
    <message>
        <source>Read the report, and sign it.</source>
        <translation>Lesen und signieren Sie den Bericht.</translation>
    </message>
    <message>
        <source>Physician</source>
        <translation>Arzt</translation>
    </message>
    <message>
        <source>%1 · %2 left</source>
        <translation>%1 · noch %2</translation>
    </message>
    <message>
        <source>Joining the files</source>
        <translation>Dateien werden verbunden</translation>
    </message>
    <message>
        <source>%1 holds a night whose pieces lie beside it, so those are left out.</source>
        <translation>%1 enthält eine Nacht, deren Teile daneben liegen; diese werden daher ausgelassen.</translation>
    </message>
    <message>
        <source>It was joined from %1 files.</source>
        <translation>Sie wurde aus %1 Dateien verbunden.</translation>
    </message>
    <message>
        <source>%1 was passed over: %2</source>
        <translation>%1 wurde übergangen: %2</translation>
    </message>
    <message>
        <source>%1 and the other pieces of its night were joined into one case.</source>
        <translation>%1 und die übrigen Teile der Nacht wurden zu einem Fall verbunden.</translation>
    </message>
    <message>
        <source>it holds no scoring. These are triggers, heartbeats or remarks, since they keep no step of epochs: %1. If they are changes of stage, use --times changes</source>
        <translation>enthält keine Auswertung. Dies sind Trigger, Herzschläge oder Bemerkungen, da sie keinem Epochentakt folgen: %1. Sind es Stadienwechsel, verwenden Sie --times changes</translation>
    </message>
    <message>
        <source>Passed over, as neither stages nor events: %1.</source>
        <translation>Übergangen, da weder Stadien noch Ereignisse: %1.</translation>
    </message>
    <message>
        <source>Labels that count for nothing: %1.</source>
        <translation>Bezeichnungen, die nicht zählen: %1.</translation>
    </message>
    <message>
        <source>it is no scoring in a format that Nightscore reads. A table needs a column named stage, or one that --stage-column names, or columns named onset and label; a list needs one stage a line</source>
        <translation>ist keine Auswertung in einem Format, das Nightscore liest. Eine Tabelle braucht eine Spalte stage, eine mit --stage-column genannte oder die Spalten onset und label; eine Liste ein Stadium je Zeile</translation>
    </message>
    <message>
        <source>it holds the samples of a signal, and no scoring. Export the sleep profile or the events</source>
        <translation>enthält die Werte eines Signals und keine Auswertung. Exportieren Sie das Schlafprofil oder die Ereignisse</translation>
    </message>
    <message>
        <source>it is no row of WFDB&apos;s annotations</source>
        <translation>ist keine Zeile von WFDB-Annotationen</translation>
    </message>
    <message>
        <source>Its %1 epochs of %2 s were merged into epochs of 30 s, each with the stage that covers most of it.</source>
        <translation>Ihre %1 Epochen von %2 s wurden zu Epochen von 30 s zusammengefasst, jede mit dem Stadium, das den größten Teil bedeckt.</translation>
    </message>
    <message>
        <source>it has no column &apos;%1&apos;. Its columns: %2</source>
        <translation>hat keine Spalte „%1“. Die Spalten: %2</translation>
    </message>
    <message>
        <source>it has %1 columns of stages (%2). Choose one with --stage-column or --scorer-number</source>
        <translation>hat %1 Spalten mit Stadien (%2). Wählen Sie eine mit --stage-column oder --scorer-number</translation>
    </message>
    <message>
        <source>Its stages are those of the column %1. Passed over, unless --stage-column names one: %2.</source>
        <translation>Die Stadien stammen aus der Spalte %1. Übergangen, sofern --stage-column keine davon nennt: %2.</translation>
    </message>
    <message>
        <source>its sampling rates fit no one length of record</source>
        <translation>die Abtastraten passen zu keiner gemeinsamen Datensatzlänge</translation>
    </message>
    <message>
        <source>No piece holds %1 for %2 s. That time is flat, and marked as an artefact.</source>
        <translation>Kein Teil enthält %1 für %2 s. Diese Zeit ist flach und als Artefakt markiert.</translation>
    </message>
    <message>
        <source>Its samples need more than 16 bits, so it is BDF+. Other programs may want it named .bdf.</source>
        <translation>Die Werte brauchen mehr als 16 Bit, daher ist es BDF+. Andere Programme erwarten dafür eventuell die Endung .bdf.</translation>
    </message>
    <message>
        <source>These channels were rounded to new steps of %1 bits over their range: %2.</source>
        <translation>Diese Kanäle wurden über ihren Bereich auf neue Stufen von %1 Bit gerundet: %2.</translation>
    </message>
    <message>
        <source>Gaps between the pieces, which stay unscored: %1.</source>
        <translation>Lücken zwischen den Teilen, die unbewertet bleiben: %1.</translation>
    </message>
    <message>
        <source>its channel %1 has another rate or unit than in %2</source>
        <translation>der Kanal %1 hat eine andere Rate oder Einheit als in %2</translation>
    </message>
    <message>
        <source>the values of its channel %1 are too large for EDF</source>
        <translation>die Werte des Kanals %1 sind zu groß für EDF</translation>
    </message>
    <message>
        <source>the values of its channel %1 are too small for EDF</source>
        <translation>die Werte des Kanals %1 sind zu klein für EDF</translation>
    </message>
    <message>
        <source>it cannot be joined with %1: %2</source>
        <translation>lässt sich nicht mit %1 verbinden: %2</translation>
    </message>
    <message>
        <source>they name different patients (%1)</source>
        <translation>sie nennen verschiedene Patienten (%1)</translation>
    </message>
    <message>
        <source>both hold the channel %1 for %2 s</source>
        <translation>beide enthalten den Kanal %1 für %2 s</translation>
    </message>
    <message>
        <source>%1 starts a second before the piece before it ends, and was put straight after that.</source>
        <translation>%1 beginnt eine Sekunde vor dem Ende des vorigen Teils und wurde direkt dahinter gesetzt.</translation>
    </message>
    <message>
        <source>A night is joined from 1 to %1 files.</source>
        <translation>Eine Nacht wird aus 1 bis %1 Dateien verbunden.</translation>
    </message>
    <message>
        <source>it holds no signals. If it is a scoring, import it into the joined night</source>
        <translation>enthält keine Signale. Ist es eine Auswertung, importieren Sie sie in die verbundene Nacht</translation>
    </message>
    <message>
        <source>they lie %1 hours apart, and so are not one night</source>
        <translation>sie liegen %1 Stunden auseinander und sind daher nicht eine Nacht</translation>
    </message>
    <message>
        <source>These files seem to be pieces of one night: %1. Open one of them in the window, or use join, to make one recording of them.</source>
        <translation>Diese Dateien scheinen Teile einer Nacht zu sein: %1. Öffnen Sie eine davon im Fenster oder verwenden Sie join, um eine Aufzeichnung daraus zu machen.</translation>
    </message>
    <message>
        <source>only EDF and BDF files can be copied anonymously. Make EDF of it first, with join</source>
        <translation>nur EDF- und BDF-Dateien lassen sich anonym kopieren. Machen Sie zuerst mit join EDF daraus</translation>
    </message>
    <message>
        <source>%1 to %2 are places of a numbered grid, as on a BioSemi or EGI cap, and not of the 10-20 system. Choose a central lead and the eye channels yourself.</source>
        <translation>%1 bis %2 sind Plätze eines nummerierten Rasters wie bei BioSemi- oder EGI-Hauben, nicht des 10-20-Systems. Wählen Sie eine zentrale Ableitung und die Augenkanäle selbst.</translation>
    </message>
    <message>
        <source>its time is earlier than that of the row before</source>
        <translation>die Zeit liegt vor der der vorigen Zeile</translation>
    </message>
    <message>
        <source>it holds no valid reading of SpO2</source>
        <translation>enthält keinen gültigen SpO2-Wert</translation>
    </message>
    <message>
        <source>its readings are %1 s apart, and desaturations need one at least every %2 s</source>
        <translation>die Werte liegen %1 s auseinander, und Entsättigungen brauchen mindestens alle %2 s einen</translation>
    </message>
    <message>
        <source>Its date is missing, or its day and month cannot be told apart; it is shown as unknown.</source>
        <translation>Das Datum fehlt, oder Tag und Monat sind nicht zu unterscheiden; es gilt als unbekannt.</translation>
    </message>
    <message>
        <source>%1 is labelled as %2, but its signal looks like %3.</source>
        <translation>%1 ist als %2 bezeichnet, aber das Signal sieht aus wie %3.</translation>
    </message>
    <message>
        <source>a waveform, and no reading</source>
        <translation>eine Kurve statt eines Messwerts</translation>
    </message>
    <message>
        <source>an ECG</source>
        <translation>ein EKG</translation>
    </message>
    <message>
        <source>breathing</source>
        <translation>Atmung</translation>
    </message>
    <message>
        <source>bilevel</source>
        <translation>Bilevel</translation>
    </message>
    <message>
        <source>Mask</source>
        <translation>Maske</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modus</translation>
    </message>
    <message>
        <source>Supplemental oxygen</source>
        <translation>Sauerstoffgabe</translation>
    </message>
    <message>
        <source>Final pressure</source>
        <translation>Enddruck</translation>
    </message>
    <message>
        <source>AHI at the last setting</source>
        <translation>AHI bei der letzten Einstellung</translation>
    </message>
    <message>
        <source>Sleep at the last setting (min)</source>
        <translation>Schlaf bei der letzten Einstellung (min)</translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>Schweregrad</translation>
    </message>
    <message>
        <source>The index that is graded</source>
        <translation>Der eingestufte Index</translation>
    </message>
    <message>
        <source>Age</source>
        <translation>Alter</translation>
    </message>
    <message>
        <source>The recorder</source>
        <translation>Das Gerät</translation>
    </message>
    <message>
        <source>Signals</source>
        <translation>Signale</translation>
    </message>
    <message>
        <source>Drug screen</source>
        <translation>Drogenscreening</translation>
    </message>
    <message>
        <source>Stages before and on PAP</source>
        <translation>Stadien vor und unter PAP</translation>
    </message>
    <message>
        <source>The scorer reviewed every epoch that the model doubted. The other %1 stand as the model proposed them.</source>
        <translation>Der Auswerter hat jede Epoche geprüft, bei der das Modell unsicher war. Die übrigen %1 stehen, wie das Modell sie vorschlug.</translation>
    </message>
    <message>
        <source>Split-night study</source>
        <translation>Split-Night-Untersuchung</translation>
    </message>
    <message>
        <source>PAP titration</source>
        <translation>PAP-Titration</translation>
    </message>
    <message>
        <source>[The patient slept {tst_min} of {trt_min} minutes in bed, an efficiency of {sleep_efficiency}%.] [Sleep began after {sleep_latency_min} minutes.] [The REM latency was {rem_latency_min} minutes.] [Sleep was {n1_percent}% N1, {n2_percent}% N2, {n3_percent}% N3 and {r_percent}% REM.]</source>
        <translation>[Der Patient schlief {tst_min} von {trt_min} Minuten im Bett, eine Effizienz von {sleep_efficiency} %.] [Der Schlaf begann nach {sleep_latency_min} Minuten.] [Die REM-Latenz betrug {rem_latency_min} Minuten.] [Der Schlaf bestand zu {n1_percent} % aus N1, zu {n2_percent} % aus N2, zu {n3_percent} % aus N3 und zu {r_percent} % aus REM.]</translation>
    </message>
    <message>
        <source>[The ODI at 3% was {odi_3} per hour.] [SpO2 averaged {spo2_mean}%, fell to {spo2_lowest}%, and was at or under 88% for {spo2_88_or_less_min} minutes.]</source>
        <translation>[Der ODI bei 3 % lag bei {odi_3} pro Stunde.] [Die SpO2 betrug im Mittel {spo2_mean} %, fiel bis auf {spo2_lowest} % und lag {spo2_88_or_less_min} Minuten bei höchstens 88 %.]</translation>
    </message>
    <message>
        <source>[The AHI was {ahi} per hour.] [In REM it was {rem_ahi}.] [Supine it was {supine_ahi}.] [The {graded_index} is in the {severity} range.]</source>
        <translation>[Der AHI lag bei {ahi} pro Stunde.] [Im REM-Schlaf lag er bei {rem_ahi}.] [In Rückenlage lag er bei {supine_ahi}.] [Schweregrad nach dem {graded_index}: {severity}.]</translation>
    </message>
    <message>
        <source>[The arousal index was {arousal_index} per hour.] [The PLMS index was {plms_index} per hour.]</source>
        <translation>[Der Arousal-Index lag bei {arousal_index} pro Stunde.] [Der PLMS-Index lag bei {plms_index} pro Stunde.]</translation>
    </message>
    <message>
        <source>[The patient slept in {naps_with_sleep} of {nap_count} trials.] [The mean sleep latency was {mean_sleep_latency_min} minutes.]</source>
        <translation>[Der Patient schlief in {naps_with_sleep} von {nap_count} Durchgängen.] [Die mittlere Einschlaflatenz betrug {mean_sleep_latency_min} Minuten.]</translation>
    </message>
    <message>
        <source>[Sleep-onset REM periods: {soremps}.]</source>
        <translation>[Einschlaf-REM-Perioden: {soremps}.]</translation>
    </message>
    <message>
        <source>[Before PAP, the AHI was {before_pap_ahi} per hour.] [On PAP, over all settings, the AHI was {on_pap_ahi} per hour.] [The final pressure was {final_pressure}.] [At the last setting the AHI was {last_setting_ahi} per hour, in {last_setting_tst_min} minutes of sleep.]</source>
        <translation>[Vor PAP lag der AHI bei {before_pap_ahi} pro Stunde.] [Unter PAP lag er über alle Einstellungen bei {on_pap_ahi} pro Stunde.] [Der Enddruck betrug {final_pressure}.] [Bei der letzten Einstellung lag der AHI bei {last_setting_ahi} pro Stunde, in {last_setting_tst_min} Minuten Schlaf.]</translation>
    </message>
    <message>
        <source>[The monitoring time was {monitoring_min} minutes.]</source>
        <translation>[Die Messzeit betrug {monitoring_min} Minuten.]</translation>
    </message>
    <message>
        <source>[The REI was {rei} per hour.] [Supine it was {supine_rei}.] [The {graded_index} is in the {severity} range.]</source>
        <translation>[Der REI lag bei {rei} pro Stunde.] [In Rückenlage lag er bei {supine_rei}.] [Schweregrad nach dem {graded_index}: {severity}.]</translation>
    </message>
    <message>
        <source>[Recorded with {equipment}.] [Signals: {signals}.]</source>
        <translation>[Aufgezeichnet mit {equipment}.] [Signale: {signals}.]</translation>
    </message>
    <message>
        <source>Sleep was staged in epochs of 30 seconds, by the AASM&apos;s stages.</source>
        <translation>Der Schlaf wurde in Epochen von 30 Sekunden nach den Stadien der AASM eingestuft.</translation>
    </message>
    <message>
        <source>No EEG was scored, so indices are per hour of monitoring time.</source>
        <translation>Es wurde kein EEG ausgewertet; die Indizes gelten daher pro Stunde Messzeit.</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Zusammenfassung</translation>
    </message>
    <message>
        <source>Interpretation and signatures</source>
        <translation>Beurteilung und Signaturen</translation>
    </message>
    <message>
        <source>All results</source>
        <translation>Alle Ergebnisse</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tabellen</translation>
    </message>
    <message>
        <source>History and medicines</source>
        <translation>Anamnese und Medikamente</translation>
    </message>
    <message>
        <source>Equipment and method</source>
        <translation>Gerät und Methode</translation>
    </message>
    <message>
        <source>Signal pages</source>
        <translation>Signalseiten</translation>
    </message>
    <message>
        <source>The template</source>
        <translation>Die Vorlage</translation>
    </message>
    <message>
        <source>%1: there is no field %2.</source>
        <translation>%1: Es gibt kein Feld %2.</translation>
    </message>
    <message>
        <source>%1: this bracket has no partner, or lies within another pair: %2</source>
        <translation>%1: Diese Klammer hat kein Gegenstück oder liegt in einem anderen Paar: %2</translation>
    </message>
    <message>
        <source>%1: the section %2 must stand once.</source>
        <translation>%1: Der Abschnitt %2 muss genau einmal vorkommen.</translation>
    </message>
    <message>
        <source>%1: it has an unknown section.</source>
        <translation>%1: enthält einen unbekannten Abschnitt.</translation>
    </message>
    <message>
        <source>not available</source>
        <translation>nicht verfügbar</translation>
    </message>
    <message>
        <source>Therapy</source>
        <translation>Therapie</translation>
    </message>
    <message>
        <source>nasal mask</source>
        <translation>Nasenmaske</translation>
    </message>
    <message>
        <source>nasal pillows</source>
        <translation>Nasenpolster</translation>
    </message>
    <message>
        <source>full-face mask</source>
        <translation>Mund-Nasen-Maske</translation>
    </message>
    <message>
        <source>negative</source>
        <translation>negativ</translation>
    </message>
    <message>
        <source>result pending</source>
        <translation>Ergebnis steht aus</translation>
    </message>
    <message>
        <source>not done</source>
        <translation>nicht durchgeführt</translation>
    </message>
    <message>
        <source>The patient&apos;s account</source>
        <translation>Angaben des Patienten</translation>
    </message>
    <message>
        <source>The patient&apos;s account, a line for each nap</source>
        <translation>Angaben des Patienten, eine Zeile je Durchgang</translation>
    </message>
    <message>
        <source>Reports no sleep.</source>
        <translation>Gibt an, nicht geschlafen zu haben.</translation>
    </message>
    <message>
        <source>Reports sleep, and no dream.</source>
        <translation>Gibt Schlaf ohne Traum an.</translation>
    </message>
    <message>
        <source>Reports sleep and a dream.</source>
        <translation>Gibt Schlaf und einen Traum an.</translation>
    </message>
    <message>
        <source>Diagnosis:</source>
        <translation>Diagnose:</translation>
    </message>
    <message>
        <source>Recommendations:</source>
        <translation>Empfehlungen:</translation>
    </message>
    <message>
        <source>I have reviewed the raw data of the whole recording.</source>
        <translation>Ich habe die Rohdaten der gesamten Aufzeichnung durchgesehen.</translation>
    </message>
    <message>
        <source>The study is technically adequate.</source>
        <translation>Die Untersuchung ist technisch ausreichend.</translation>
    </message>
    <message>
        <source>The signals were of good quality throughout.</source>
        <translation>Die Signale waren durchgehend von guter Qualität.</translation>
    </message>
    <message>
        <source>A sensor came off, and was put back.</source>
        <translation>Ein Sensor löste sich und wurde wieder angelegt.</translation>
    </message>
    <message>
        <source>The patient slept about as well as at home.</source>
        <translation>Der Patient schlief etwa so gut wie zu Hause.</translation>
    </message>
    <message>
        <source>The patient slept worse than at home.</source>
        <translation>Der Patient schlief schlechter als zu Hause.</translation>
    </message>
    <message>
        <source>No epileptiform activity was seen in the limited montage.</source>
        <translation>In der begrenzten Montage zeigte sich keine epileptiforme Aktivität.</translation>
    </message>
    <message>
        <source>Alpha activity intruded into NREM sleep.</source>
        <translation>Im NREM-Schlaf trat Alpha-Aktivität auf.</translation>
    </message>
    <message>
        <source>Sinus rhythm throughout.</source>
        <translation>Durchgehend Sinusrhythmus.</translation>
    </message>
    <message>
        <source>Occasional premature ventricular beats.</source>
        <translation>Vereinzelte ventrikuläre Extrasystolen.</translation>
    </message>
    <message>
        <source>Occasional premature atrial beats.</source>
        <translation>Vereinzelte supraventrikuläre Extrasystolen.</translation>
    </message>
    <message>
        <source>No unusual behaviour was seen.</source>
        <translation>Es wurde kein auffälliges Verhalten beobachtet.</translation>
    </message>
    <message>
        <source>The patient talked in their sleep.</source>
        <translation>Der Patient sprach im Schlaf.</translation>
    </message>
    <message>
        <source>Snoring was heard.</source>
        <translation>Es war Schnarchen zu hören.</translation>
    </message>
    <message>
        <source>Neither sleep nor breathing was measured. Indices are per hour of valid SpO2, and a low ODI does not rule out sleep apnea.</source>
        <translation>Weder Schlaf noch Atmung wurden gemessen. Die Indizes gelten pro Stunde gültiger SpO2, und ein niedriger ODI schließt eine Schlafapnoe nicht aus.</translation>
    </message>
    <message>
        <source>Overnight oximetry</source>
        <translation>Nächtliche Oximetrie</translation>
    </message>
    <message>
        <source>Oximetry</source>
        <translation>Oximetrie</translation>
    </message>
    <message>
        <source>ODI %1</source>
        <translation>ODI %1</translation>
    </message>
    <message>
        <source>sample: %1</source>
        <translation>Stichprobe: %1</translation>
    </message>
    <message>
        <source>1 day late</source>
        <translation>1 Tag überfällig</translation>
    </message>
    <message>
        <source>%1 days late</source>
        <translation>%1 Tage überfällig</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Heute</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Erledigt</translation>
    </message>
    <message>
        <source>Name, ID or note</source>
        <translation>Name, ID oder Notiz</translation>
    </message>
    <message>
        <source>Lists</source>
        <translation>Listen</translation>
    </message>
    <message>
        <source>No study is here yet. Add studies, or drop recordings or a folder here.</source>
        <translation>Noch keine Untersuchung. Fügen Sie welche hinzu oder ziehen Sie Aufzeichnungen oder einen Ordner hierher.</translation>
    </message>
    <message>
        <source>No study fits. Choose another list, or clear the search.</source>
        <translation>Keine Untersuchung passt. Wählen Sie eine andere Liste oder leeren Sie die Suche.</translation>
    </message>
    <message>
        <source>All studies</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>Meine</translation>
    </message>
    <message>
        <source>To score</source>
        <translation>Auszuwerten</translation>
    </message>
    <message>
        <source>For the physician</source>
        <translation>Für den Arzt</translation>
    </message>
    <message>
        <source>To amend</source>
        <translation>Zu berichtigen</translation>
    </message>
    <message>
        <source>Pending samples</source>
        <translation>Offene Stichproben</translation>
    </message>
    <message>
        <source>Final</source>
        <translation>Endgültig</translation>
    </message>
    <message>
        <source>Add studies</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Patient…</source>
        <translation>Patient…</translation>
    </message>
    <message>
        <source>Assigned to anyone</source>
        <translation>Jede Zuweisung</translation>
    </message>
    <message>
        <source>Column of stages</source>
        <translation>Spalte der Stadien</translation>
    </message>
    <message>
        <source>One night in several files</source>
        <translation>Eine Nacht in mehreren Dateien</translation>
    </message>
    <message>
        <source>These %1 files seem to be one night. Join them into one recording? The files themselves stay as they are.</source>
        <translation>Diese %1 Dateien scheinen eine Nacht zu sein. Zu einer Aufzeichnung verbinden? Die Dateien selbst bleiben unverändert.</translation>
    </message>
    <message>
        <source>Join them</source>
        <translation>Verbinden</translation>
    </message>
    <message>
        <source>Open this file alone</source>
        <translation>Nur diese Datei öffnen</translation>
    </message>
    <message>
        <source>Keep them apart</source>
        <translation>Getrennt lassen</translation>
    </message>
    <message>
        <source>%1, or %2</source>
        <translation>%1 oder %2</translation>
    </message>
    <message>
        <source>such as %1</source>
        <translation>etwa %1</translation>
    </message>
    <message>
        <source>Pick a date</source>
        <translation>Datum wählen</translation>
    </message>
    <message>
        <source>Nothing is listed yet.</source>
        <translation>Noch keine Einträge.</translation>
    </message>
    <message>
        <source>Pulse</source>
        <translation>Puls</translation>
    </message>
    <message>
        <source>Leak</source>
        <translation>Leckage</translation>
    </message>
    <message>
        <source>not stated</source>
        <translation>nicht angegeben</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>Templates</source>
        <translation>Vorlagen</translation>
    </message>
    <message>
        <source>Letterhead, rules and phrases</source>
        <translation>Briefkopf, Regeln und Textbausteine</translation>
    </message>
    <message>
        <source>Every epoch must be seen, and a finished review queue is not enough</source>
        <translation>Jede Epoche muss gesehen sein; eine abgearbeitete Prüfliste genügt nicht</translation>
    </message>
    <message>
        <source>The scorer has signed. The physician&apos;s signature makes it final.</source>
        <translation>Der Auswerter hat signiert. Mit der Signatur des Arztes wird der Bericht endgültig.</translation>
    </message>
    <message>
        <source>The report&apos;s pages</source>
        <translation>Die Seiten des Berichts</translation>
    </message>
    <message>
        <source>Template…</source>
        <translation>Vorlage…</translation>
    </message>
    <message>
        <source>Back to the usual template</source>
        <translation>Zurück zur Standardvorlage</translation>
    </message>
    <message>
        <source>{ahi} is a field. A passage in [ ] is left out where one of its fields has no value.</source>
        <translation>{ahi} ist ein Feld. Eine Passage in [ ] entfällt, wenn eines ihrer Felder keinen Wert hat.</translation>
    </message>
    <message>
        <source>Insert a field</source>
        <translation>Feld einfügen</translation>
    </message>
    <message>
        <source>Sections</source>
        <translation>Abschnitte</translation>
    </message>
    <message>
        <source>Open a study of this type to see its text here.</source>
        <translation>Öffnen Sie eine Untersuchung dieser Art, um hier ihren Text zu sehen.</translation>
    </message>
    <message>
        <source>Your interpretation, diagnosis and recommendations.</source>
        <translation>Ihre Beurteilung, Diagnose und Empfehlungen.</translation>
    </message>
    <message>
        <source>Spectrogram</source>
        <translation>Spektrogramm</translation>
    </message>
    <message>
        <source>Click to go there, and turn the wheel to zoom. Click a row&apos;s name to choose the rows.</source>
        <translation>Ein Klick führt dorthin, das Mausrad zoomt. Ein Klick auf den Namen einer Zeile wählt die Zeilen.</translation>
    </message>
    <message>
        <source>Rows of the overview</source>
        <translation>Zeilen der Übersicht</translation>
    </message>
    <message>
        <source>A row shows where the night has something for it. Drag the overview&apos;s lower edge to give it more room.</source>
        <translation>Eine Zeile erscheint, wenn die Nacht etwas dafür enthält. Ziehen Sie am unteren Rand der Übersicht, um ihr mehr Platz zu geben.</translation>
    </message>
    <message>
        <source>Height, in lines</source>
        <translation>Höhe in Zeilen</translation>
    </message>
    <message>
        <source>%1 h %2</source>
        <translation>%1 h %2</translation>
    </message>
    <message>
        <source>Results so far</source>
        <translation>Bisherige Ergebnisse</translation>
    </message>
    <message>
        <source>Per hour. A range runs from accepting none of the undecided proposals to accepting all.</source>
        <translation>Pro Stunde. Eine Spanne reicht von keinem bis zu allen offenen Vorschlägen.</translation>
    </message>
    <message>
        <source>Naps in this recording</source>
        <translation>Durchgänge in dieser Aufzeichnung</translation>
    </message>
    <message>
        <source>Provisional results</source>
        <translation>Vorläufige Ergebnisse</translation>
    </message>
    <message>
        <source>Side panel</source>
        <translation>Seitenleiste</translation>
    </message>
    <message>
        <source>Find a command</source>
        <translation>Befehl suchen</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Ausführen</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>No command has these words. Some need an open night.</source>
        <translation>Kein Befehl enthält diese Wörter. Manche brauchen eine geöffnete Nacht.</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>Stichprobe</translation>
    </message>
    <message>
        <source>Replaced</source>
        <translation>Ersetzt</translation>
    </message>
    <message>
        <source>Only looking</source>
        <translation>Nur ansehen</translation>
    </message>
    <message>
        <source>Needs amending</source>
        <translation>Berichtigung nötig</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>Entwurf</translation>
    </message>
    <message>
        <source>Preliminary</source>
        <translation>Vorläufig</translation>
    </message>
    <message>
        <source>Worklist</source>
        <translation>Arbeitsliste</translation>
    </message>
    <message>
        <source>The page stays here. Show another view, and then give it a window of its own.</source>
        <translation>Die Seite bleibt hier. Zeigen Sie eine andere Ansicht und geben Sie ihr dann ein eigenes Fenster.</translation>
    </message>
    <message>
        <source>Save the hypnogram as a picture…</source>
        <translation>Hypnogramm als Bild speichern…</translation>
    </message>
    <message>
        <source>Step: %1</source>
        <translation>Schritt: %1</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Each epoch alone</source>
        <translation>Jede Epoche für sich</translation>
    </message>
    <message>
        <source>Mixes 5 minutes at random</source>
        <translation>Mischt 5 Minuten zufällig</translation>
    </message>
    <message>
        <source>Reads 32 minutes in order</source>
        <translation>Liest 32 Minuten der Reihe nach</translation>
    </message>
    <message>
        <source>Weighs 16 minutes at once</source>
        <translation>Gewichtet 16 Minuten auf einmal</translation>
    </message>
    <message>
        <source>Weighs 16 minutes, coarse and fine</source>
        <translation>Gewichtet 16 Minuten, grob und fein</translation>
    </message>
    <message>
        <source>Weighs the whole night</source>
        <translation>Gewichtet die ganze Nacht</translation>
    </message>
    <message>
        <source>Mean of 5 epochs</source>
        <translation>Mittel aus 5 Epochen</translation>
    </message>
    <message>
        <source>Vote of 5 epochs</source>
        <translation>Mehrheit aus 5 Epochen</translation>
    </message>
    <message>
        <source>Likeliest run of stages</source>
        <translation>Wahrscheinlichste Stadienfolge</translation>
    </message>
    <message>
        <source>All models vote</source>
        <translation>Alle Modelle</translation>
    </message>
    <message>
        <source>%1 alone</source>
        <translation>Nur %1</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Warnung</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Ansicht</translation>
    </message>
    <message>
        <source>Channels…</source>
        <translation>Kanäle…</translation>
    </message>
    <message>
        <source>Accept, next doubt</source>
        <translation>Übernehmen, weiter</translation>
    </message>
    <message>
        <source>Next doubt</source>
        <translation>Nächster Zweifel</translation>
    </message>
    <message>
        <source>Finish the stages</source>
        <translation>Stadien abschließen</translation>
    </message>
    <message>
        <source>Accept the rest…</source>
        <translation>Rest übernehmen…</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Weiter: %1</translation>
    </message>
    <message>
        <source>Stage the night again</source>
        <translation>Die Nacht neu einstufen</translation>
    </message>
    <message>
        <source>1 other epoch was restaged</source>
        <translation>1 weitere Epoche wurde neu eingestuft</translation>
    </message>
    <message>
        <source>%1 other epochs were restaged</source>
        <translation>%1 weitere Epochen wurden neu eingestuft</translation>
    </message>
    <message>
        <source>Move this view to a window of its own</source>
        <translation>Diese Ansicht in ein eigenes Fenster legen</translation>
    </message>
    <message>
        <source>Show or hide the side panel</source>
        <translation>Seitenleiste ein- oder ausblenden</translation>
    </message>
    <message>
        <source>Rows of the overview…</source>
        <translation>Zeilen der Übersicht…</translation>
    </message>
    <message>
        <source>The nights that you open are listed here.</source>
        <translation>Die Nächte, die Sie öffnen, stehen hier.</translation>
    </message>
    <message>
        <source>Open a recording, or drop one here. Its stages are proposed at once, and the bar above then leads from set-up to signature. Every change is saved as you make it.</source>
        <translation>Öffnen Sie eine Aufzeichnung oder ziehen Sie eine hierher. Die Stadien werden sofort vorgeschlagen, und die Leiste oben führt von der Einrichtung bis zur Signatur. Jede Änderung wird sofort gespeichert.</translation>
    </message>
    <message>
        <source>No sample has been assigned yet.</source>
        <translation>Es wurde noch keine Stichprobe zugewiesen.</translation>
    </message>
    <message>
        <source>No event is listed. Click Events in the bar to have them proposed, or change the filters.</source>
        <translation>Kein Ereignis. Klicken Sie in der Leiste auf Ereignisse, um Vorschläge zu erhalten, oder ändern Sie die Filter.</translation>
    </message>
    <message>
        <source>The case is erased. The server&apos;s own backups still hold it.</source>
        <translation>Der Fall ist gelöscht. Die Sicherungen des Servers enthalten ihn noch.</translation>
    </message>
    <message>
        <source>The chosen model cannot stage live, so %1 does until the recording ends.</source>
        <translation>Das gewählte Modell kann nicht live auswerten; bis zum Ende der Aufzeichnung übernimmt %1.</translation>
    </message>
    <message>
        <source>A signed study, or a reliability sample, cannot follow its recording.</source>
        <translation>Eine unterschriebene Untersuchung oder eine Reliabilitätsstichprobe kann ihrer Aufzeichnung nicht folgen.</translation>
    </message>
    <message>
        <source>The recording has ended. The whole night is being staged.</source>
        <translation>Die Aufzeichnung ist beendet. Die ganze Nacht wird ausgewertet.</translation>
    </message>
    <message>
        <source>The night is still being recorded, so nothing was signed.</source>
        <translation>Die Nacht wird noch aufgezeichnet, daher wurde nichts unterschrieben.</translation>
    </message>
    <message>
        <source>The model gives its reasons once the recording has ended.</source>
        <translation>Das Modell nennt seine Gründe nach dem Ende der Aufzeichnung.</translation>
    </message>
    <message>
        <source>%1 is reviewing this report, and only a physician can change it.</source>
        <translation>%1 prüft diesen Bericht, und nur ein Arzt kann ihn ändern.</translation>
    </message>
    <message>
        <source>Edits that had waited on this computer, and are now on the server: %1.</source>
        <translation>Änderungen, die auf diesem Rechner gewartet haben und jetzt auf dem Server sind: %1.</translation>
    </message>
    <message>
        <source>Waiting for the first epoch</source>
        <translation>Warten auf die erste Epoche</translation>
    </message>
    <message>
        <source>a server is backed up and restored by its administrator, with pg_dump and pg_restore</source>
        <translation>einen Server sichert sein Administrator mit pg_dump und stellt ihn mit pg_restore wieder her</translation>
    </message>
    <message>
        <source>it holds cases already, and a copy goes only into an empty database</source>
        <translation>sie enthält schon Fälle, und kopiert wird nur in eine leere Datenbank</translation>
    </message>
    <message>
        <source>the server refused a part of the change, so none of it was made</source>
        <translation>der Server hat einen Teil der Änderung abgelehnt, daher wurde nichts geändert</translation>
    </message>
    <message>
        <source>the account %1 lacks the role for this (%2)</source>
        <translation>dem Konto %1 fehlt dafür die Rolle (%2)</translation>
    </message>
    <message>
        <source>the connection to the server was lost</source>
        <translation>die Verbindung zum Server ging verloren</translation>
    </message>
    <message>
        <source>A server&apos;s address has the form postgresql://ACCOUNT@HOST/DATABASE.</source>
        <translation>Die Adresse eines Servers hat die Form postgresql://KONTO@HOST/DATENBANK.</translation>
    </message>
    <message>
        <source>Leave the password out of the address, where others could read it. The window asks for it, and the command line takes it from the file .pgpass.</source>
        <translation>Lassen Sie das Passwort aus der Adresse weg, wo andere es lesen könnten. Das Fenster fragt danach, und die Kommandozeile liest es aus der Datei .pgpass.</translation>
    </message>
    <message>
        <source>there is no connection to the server (%1)</source>
        <translation>es besteht keine Verbindung zum Server (%1)</translation>
    </message>
    <message>
        <source>This Nightscore was built without libpq, and cannot use a PostgreSQL server.</source>
        <translation>Dieses Nightscore wurde ohne libpq gebaut und kann keinen PostgreSQL-Server nutzen.</translation>
    </message>
    <message>
        <source>it is not set up for Nightscore. Its administrator does that with cases setup</source>
        <translation>er ist nicht für Nightscore eingerichtet. Das tut sein Administrator mit cases setup</translation>
    </message>
    <message>
        <source>the account %1 has no role. Ask the administrator to make it a reader, scorer or physician</source>
        <translation>das Konto %1 hat keine Rolle. Bitten Sie den Administrator, es zum Leser, Auswerter oder Arzt zu machen</translation>
    </message>
    <message>
        <source>it is a file, which needs no setting up. Name a server, as postgresql://ACCOUNT@HOST/DATABASE</source>
        <translation>es ist eine Datei, die keine Einrichtung braucht. Nennen Sie einen Server als postgresql://KONTO@HOST/DATENBANK</translation>
    </message>
    <message>
        <source>it is a file, and only a server logs who has used a case</source>
        <translation>es ist eine Datei, und nur ein Server protokolliert, wer einen Fall benutzt hat</translation>
    </message>
    <message>
        <source>Only a physician may do this, and the account %1 is none.</source>
        <translation>Das darf nur ein Arzt, und das Konto %1 ist keiner.</translation>
    </message>
    <message>
        <source>%1 seems inverted: its spindles gather at the trough of the slow oscillation. If it is, flip it.</source>
        <translation>%1 scheint verpolt: Die Spindeln häufen sich im Tal der langsamen Oszillation. Wenn das zutrifft, kehren Sie die Ableitung um.</translation>
    </message>
    <message>
        <source>It has no lead %1 to flip.</source>
        <translation>Es gibt keine Ableitung %1 zum Umkehren.</translation>
    </message>
    <message>
        <source>Spindle: band from (Hz)</source>
        <translation>Spindel: Band ab (Hz)</translation>
    </message>
    <message>
        <source>Spindle: band up to (Hz)</source>
        <translation>Spindel: Band bis (Hz)</translation>
    </message>
    <message>
        <source>Spindle: fast from (Hz)</source>
        <translation>Spindel: schnell ab (Hz)</translation>
    </message>
    <message>
        <source>The band of spindles must be in whole Hz, and at least 3 Hz wide.</source>
        <translation>Das Band der Spindeln muss in ganzen Hz angegeben und mindestens 3 Hz breit sein.</translation>
    </message>
    <message>
        <source>%1–%2 Hz at %3 times its usual power</source>
        <translation>%1–%2 Hz mit dem %3-Fachen der üblichen Leistung</translation>
    </message>
    <message>
        <source>it holds one channel after another, so it cannot grow</source>
        <translation>sie speichert einen Kanal nach dem anderen und kann daher nicht wachsen</translation>
    </message>
    <message>
        <source>it holds no signals</source>
        <translation>sie enthält keine Signale</translation>
    </message>
    <message>
        <source>a replay keeps the format of its recording, so its name must too</source>
        <translation>eine Wiedergabe behält das Format ihrer Aufzeichnung, also muss ihr Name dazu passen</translation>
    </message>
    <message>
        <source>it exists, and a replay replaces no file</source>
        <translation>sie existiert, und eine Wiedergabe ersetzt keine Datei</translation>
    </message>
    <message>
        <source>Sleep so far</source>
        <translation>Schlaf bisher</translation>
    </message>
    <message>
        <source>Without PAP</source>
        <translation>Ohne PAP</translation>
    </message>
    <message>
        <source>Split night: AHI %1 in %2 min of sleep</source>
        <translation>Split-Night: AHI %1 in %2 min Schlaf</translation>
    </message>
    <message>
        <source>The rule is met</source>
        <translation>Regel erfüllt</translation>
    </message>
    <message>
        <source>Not met</source>
        <translation>Nicht erfüllt</translation>
    </message>
    <message>
        <source>At %1 cmH2O</source>
        <translation>Bei %1 cmH2O</translation>
    </message>
    <message>
        <source>Supine R at it</source>
        <translation>R in Rückenlage dabei</translation>
    </message>
    <message>
        <source>Events at it</source>
        <translation>Ereignisse dabei</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>Noch nicht</translation>
    </message>
    <message>
        <source>Sleep onset in this nap</source>
        <translation>Einschlafen in diesem Durchgang</translation>
    </message>
    <message>
        <source>Left of this nap</source>
        <translation>Rest dieses Durchgangs</translation>
    </message>
    <message>
        <source>Time is up</source>
        <translation>Zeit ist um</translation>
    </message>
    <message>
        <source>Welch&apos;s window must be from 1 to 30 s long.</source>
        <translation>Das Welch-Fenster muss 1 bis 30 s lang sein.</translation>
    </message>
    <message>
        <source>Welch&apos;s windows may overlap by 0 to 90%.</source>
        <translation>Welch-Fenster dürfen sich um 0 bis 90 % überlappen.</translation>
    </message>
    <message>
        <source>The limit of a fit&apos;s error must be above 0.</source>
        <translation>Die Fehlergrenze der Anpassung muss über 0 liegen.</translation>
    </message>
    <message>
        <source>The fit range must start at %1 Hz or above, the lowest frequency of the spectrum.</source>
        <translation>Der Bereich der Anpassung muss bei %1 Hz oder darüber beginnen, der niedrigsten Frequenz des Spektrums.</translation>
    </message>
    <message>
        <source>Fits with an error over %1, which count in no stage&apos;s β: %2 of %3. Raise the limit, or change the fit&apos;s range or Welch&apos;s window.</source>
        <translation>Anpassungen mit einem Fehler über %1, die in kein β eines Stadiums eingehen: %2 von %3. Erhöhen Sie die Grenze, oder ändern Sie den Bereich der Anpassung oder das Welch-Fenster.</translation>
    </message>
    <message>
        <source>this model does not run inside the program</source>
        <translation>dieses Modell läuft nicht im Programm selbst</translation>
    </message>
    <message>
        <source>only random attention can be drawn again, or take another window</source>
        <translation>nur zufällige Attention kann neu gezogen werden oder ein anderes Fenster nehmen</translation>
    </message>
    <message>
        <source>Its attention is shown for recordings of up to %1 hours.</source>
        <translation>Seine Attention wird für Aufzeichnungen bis %1 Stunden gezeigt.</translation>
    </message>
    <message>
        <source>it needs later epochs</source>
        <translation>es braucht spätere Epochen</translation>
    </message>
    <message>
        <source>Smoothers, YASA, tables of probabilities and waveform models cannot stage live. Choose a head such as gru or ra, or RobustSleepNet.</source>
        <translation>Glätter, YASA, Wahrscheinlichkeitstabellen und Wellenformmodelle können nicht live auswerten. Wählen Sie einen Kopf wie gru oder ra, oder RobustSleepNet.</translation>
    </message>
    <message>
        <source>Training, the GPU and waveform models need the helper nightscore-nn, which is built with LibTorch. It is not at %1</source>
        <translation>Training, die GPU und Wellenformmodelle brauchen das Hilfsprogramm nightscore-nn, das mit LibTorch gebaut wird. Es liegt nicht unter %1</translation>
    </message>
    <message>
        <source>Temporal heads with a window of 10 epochs</source>
        <translation>Zeitliche Köpfe mit einem Fenster von 10 Epochen</translation>
    </message>
    <message>
        <source>open: %1</source>
        <translation>geöffnet: %1</translation>
    </message>
    <message>
        <source>Largest error (log10)</source>
        <translation>Größter Fehler (log10)</translation>
    </message>
    <message>
        <source>Welch&apos;s window (s)</source>
        <translation>Welch-Fenster (s)</translation>
    </message>
    <message>
        <source>Overlap (%)</source>
        <translation>Überlappung (%)</translation>
    </message>
    <message>
        <source>Band from (Hz)</source>
        <translation>Band ab (Hz)</translation>
    </message>
    <message>
        <source>Band up to (Hz)</source>
        <translation>Band bis (Hz)</translation>
    </message>
    <message>
        <source>Fast from (Hz)</source>
        <translation>Schnell ab (Hz)</translation>
    </message>
    <message>
        <source>Leads to flip</source>
        <translation>Umzukehrende Ableitungen</translation>
    </message>
    <message>
        <source>none, or such as C4-M1, or all</source>
        <translation>keine, oder etwa C4-M1, oder all</translation>
    </message>
    <message>
        <source>Median of the windows</source>
        <translation>Median der Fenster</translation>
    </message>
    <message>
        <source>Any measure</source>
        <translation>Beliebige Messgröße</translation>
    </message>
    <message>
        <source>Figure…</source>
        <translation>Abbildung…</translation>
    </message>
    <message>
        <source>A subject counts once, by the mean of their nights.</source>
        <translation>Eine Person zählt einmal, mit dem Mittel ihrer Nächte.</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Messgröße</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Gegen</translation>
    </message>
    <message>
        <source>%1 differs in %2 epochs (κ %3).</source>
        <translation>%1 weicht in %2 Epochen ab (κ %3).</translation>
    </message>
    <message>
        <source>differs</source>
        <translation>weicht ab</translation>
    </message>
    <message>
        <source>Distance in epochs</source>
        <translation>Abstand in Epochen</translation>
    </message>
    <message>
        <source>Mean weight</source>
        <translation>Mittleres Gewicht</translation>
    </message>
    <message>
        <source>By distance</source>
        <translation>Nach Abstand</translation>
    </message>
    <message>
        <source>The epoch itself gets %1, the two on each side %2, and all that lie further %3.</source>
        <translation>Die Epoche selbst erhält %1, die zwei auf jeder Seite %2 und alle ferneren %3.</translation>
    </message>
    <message>
        <source>No stage has ten epochs with a value.</source>
        <translation>Kein Stadium hat zehn Epochen mit einem Wert.</translation>
    </message>
    <message>
        <source>An epoch rests on itself most in %1 (%2), and least in %3 (%4).</source>
        <translation>Eine Epoche stützt sich in %1 am meisten auf sich selbst (%2) und in %3 am wenigsten (%4).</translation>
    </message>
    <message>
        <source>By stage</source>
        <translation>Nach Stadium</translation>
    </message>
    <message>
        <source>The first epoch of a bout puts %1 on earlier epochs and %2 on later ones; the last puts %3 and %4.</source>
        <translation>Die erste Epoche einer Phase legt %1 auf frühere und %2 auf spätere Epochen, die letzte %3 und %4.</translation>
    </message>
    <message>
        <source>The night has under ten changes of stage.</source>
        <translation>Die Nacht hat weniger als zehn Stadienwechsel.</translation>
    </message>
    <message>
        <source>within a bout</source>
        <translation>innerhalb einer Phase</translation>
    </message>
    <message>
        <source>first of a bout</source>
        <translation>erste einer Phase</translation>
    </message>
    <message>
        <source>last of a bout</source>
        <translation>letzte einer Phase</translation>
    </message>
    <message>
        <source>At transitions</source>
        <translation>An Wechseln</translation>
    </message>
    <message>
        <source>%1 gains most in %2: %3, against %4 over the night.</source>
        <translation>%1 gewinnt in %2 am meisten: %3, gegenüber %4 in der ganzen Nacht.</translation>
    </message>
    <message>
        <source>Leads by stage</source>
        <translation>Ableitungen nach Stadium</translation>
    </message>
    <message>
        <source>No lead gains weight in any stage.</source>
        <translation>Keine Ableitung gewinnt in einem Stadium an Gewicht.</translation>
    </message>
    <message>
        <source>Second of the epoch</source>
        <translation>Sekunde der Epoche</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Gewicht</translation>
    </message>
    <message>
        <source>even weights</source>
        <translation>gleiche Gewichte</translation>
    </message>
    <message>
        <source>The most weight, %1, is on the two seconds around %2 s.</source>
        <translation>Das meiste Gewicht, %1, liegt auf den zwei Sekunden um %2 s.</translation>
    </message>
    <message>
        <source>Seconds of epoch %1</source>
        <translation>Sekunden der Epoche %1</translation>
    </message>
    <message>
        <source>The five heaviest of an epoch&apos;s 28 frames hold %1 of its weight; even weights would give 18%.</source>
        <translation>Die fünf stärksten der 28 Fenster einer Epoche tragen %1 ihres Gewichts; bei gleichen Gewichten wären es 18%.</translation>
    </message>
    <message>
        <source>A model looks back and ahead, as a scorer does, and strong cells show where.</source>
        <translation>Ein Modell schaut wie ein Mensch zurück und voraus; kräftige Zellen zeigen, wohin.</translation>
    </message>
    <message>
        <source>Profiles as CSV…</source>
        <translation>Profile als CSV…</translation>
    </message>
    <message>
        <source>The profiles go by these stages, which change %1 times.</source>
        <translation>Die Profile richten sich nach diesen Stadien, die %1-mal wechseln.</translation>
    </message>
    <message>
        <source>%1 weighs the leads in each frame of two seconds, and then the frames of each epoch. By then each frame is mixed with its neighbours, so a weight says roughly when, and not why.</source>
        <translation>%1 gewichtet die Ableitungen in jedem Fenster von zwei Sekunden und dann die Fenster jeder Epoche. Jedes Fenster ist da schon mit seinen Nachbarn vermischt, daher sagt ein Gewicht ungefähr, wann, und nicht, warum.</translation>
    </message>
    <message>
        <source>Seconds that %1 attended to</source>
        <translation>Sekunden, die %1 beachtete</translation>
    </message>
    <message>
        <source>Its projections are random, but the encoder was trained to suit them.</source>
        <translation>Die Projektionen sind zufällig, doch der Encoder wurde auf sie hin trainiert.</translation>
    </message>
    <message>
        <source>R² = %1 about the dashed identity, over %2 epochs.</source>
        <translation>R² = %1 um die gestrichelte Diagonale, über %2 Epochen.</translation>
    </message>
    <message>
        <source>γ and predicted β are one curve on two scales, since the model predicts β from γ alone and was trained to: they are not two findings. Boxes show the quartiles, and whiskers 5% to 95%, of stages with ten good fits or more.</source>
        <translation>γ und das vorhergesagte β sind eine Kurve auf zwei Skalen, denn das Modell sagt β allein aus γ vorher und wurde darauf trainiert: Es sind nicht zwei Befunde. Kästen zeigen die Quartile und Antennen 5 % bis 95 %, für Stadien ab zehn guten Anpassungen.</translation>
    </message>
    <message>
        <source>Nobody has reviewed it.</source>
        <translation>Niemand hat sie geprüft.</translation>
    </message>
    <message>
        <source>The proposal is %1.</source>
        <translation>Der Vorschlag ist %1.</translation>
    </message>
    <message>
        <source>It is scored as %1.</source>
        <translation>Sie ist als %1 ausgewertet.</translation>
    </message>
    <message>
        <source>Models that agree: %1 of %2.</source>
        <translation>Modelle, die zustimmen: %1 von %2.</translation>
    </message>
    <message>
        <source>Epoch %1 at %2</source>
        <translation>Epoche %1 um %2</translation>
    </message>
    <message>
        <source>Signals of epoch %1</source>
        <translation>Signale der Epoche %1</translation>
    </message>
    <message>
        <source>Attention by second</source>
        <translation>Attention je Sekunde</translation>
    </message>
    <message>
        <source>Export a figure</source>
        <translation>Abbildung exportieren</translation>
    </message>
    <message>
        <source>Title of the figure</source>
        <translation>Titel der Abbildung</translation>
    </message>
    <message>
        <source>Titles of the panels</source>
        <translation>Titel der Teilbilder</translation>
    </message>
    <message>
        <source>Title of %1</source>
        <translation>Titel von %1</translation>
    </message>
    <message>
        <source>%1 × %2 mm. PDF and SVG are vectors, and PNG has 600 dots to the inch.</source>
        <translation>%1 × %2 mm. PDF und SVG sind Vektorgrafiken, PNG hat 600 dpi.</translation>
    </message>
    <message>
        <source>The whole view</source>
        <translation>Die ganze Ansicht</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>A column (85 mm)</source>
        <translation>Eine Spalte (85 mm)</translation>
    </message>
    <message>
        <source>A page (180 mm)</source>
        <translation>Eine Seite (180 mm)</translation>
    </message>
    <message>
        <source>Size of type (pt)</source>
        <translation>Schriftgröße (pt)</translation>
    </message>
    <message>
        <source>State the findings</source>
        <translation>Befunde nennen</translation>
    </message>
    <message>
        <source>There is nothing to export yet.</source>
        <translation>Es gibt noch nichts zu exportieren.</translation>
    </message>
    <message>
        <source>Its median is %1 in %2.</source>
        <translation>Der Median ist %1 in %2.</translation>
    </message>
    <message>
        <source>Its median runs from %1 in %2 to %3 in %4.</source>
        <translation>Der Median reicht von %1 in %2 bis %3 in %4.</translation>
    </message>
    <message>
        <source>Poor fits: %1.</source>
        <translation>Schlechte Anpassungen: %1.</translation>
    </message>
    <message>
        <source>β at %1–%2 Hz</source>
        <translation>β bei %1–%2 Hz</translation>
    </message>
    <message>
        <source>It follows measured β with r = %1, and was trained to follow that of 1–35 Hz.</source>
        <translation>Es folgt dem gemessenen β mit r = %1 und wurde auf das β bei 1–35 Hz trainiert.</translation>
    </message>
    <message>
        <source>γ of %1</source>
        <translation>γ von %1</translation>
    </message>
    <message>
        <source>Influence in %1</source>
        <translation>Einfluss in %1</translation>
    </message>
    <message>
        <source>Attention of %1</source>
        <translation>Attention von %1</translation>
    </message>
    <message>
        <source>In the mean, %1 falls on the epoch itself, %2 on earlier epochs and %3 on later ones.</source>
        <translation>Im Mittel entfallen %1 auf die Epoche selbst, %2 auf frühere und %3 auf spätere.</translation>
    </message>
    <message>
        <source>It read one lead, which has all the weight.</source>
        <translation>Es las eine Ableitung, die das ganze Gewicht hat.</translation>
    </message>
    <message>
        <source>It gave %1 the most weight (%2), and %3 the least (%4).</source>
        <translation>%1 erhielt das meiste Gewicht (%2), %3 das geringste (%4).</translation>
    </message>
    <message>
        <source>Leads that %1 attended to</source>
        <translation>Ableitungen, die %1 beachtete</translation>
    </message>
    <message>
        <source>Along the night</source>
        <translation>Im Verlauf der Nacht</translation>
    </message>
    <message>
        <source>Plots</source>
        <translation>Diagramme</translation>
    </message>
    <message>
        <source>Hypnodensity of %1</source>
        <translation>Hypnodensität von %1</translation>
    </message>
    <message>
        <source>In %1 of the epochs, no stage reaches a probability of %2.</source>
        <translation>In %1 der Epochen erreicht kein Stadium die Wahrscheinlichkeit %2.</translation>
    </message>
    <message>
        <source>Against none, %1 changes %2 epochs.</source>
        <translation>Gegenüber none ändert %1 %2 Epochen.</translation>
    </message>
    <message>
        <source>Against none, %1 fixes %2 epochs and breaks %3. It loses %4 of the scorer&apos;s %5 brief awakenings, including %6 that none had found.</source>
        <translation>Gegenüber none berichtigt %1 %2 Epochen und verfälscht %3. Von %5 ausgewerteten kurzen Wachphasen fehlen %4, darunter %6, die Einzelepochen zeigen.</translation>
    </message>
    <message>
        <source>Of the reviewed ones, it fixes %1 and breaks %2.</source>
        <translation>Von den geprüften berichtigt es %1 und verfälscht %2.</translation>
    </message>
    <message>
        <source>once reviewed</source>
        <translation>nach der Prüfung</translation>
    </message>
    <message>
        <source>Night</source>
        <translation>Nacht</translation>
    </message>
    <message>
        <source>Epochs that differ from draw 1</source>
        <translation>Epochen, die von Ziehung 1 abweichen</translation>
    </message>
    <message>
        <source>Another draw changes %1 to %2 epochs. Draw 1 itself differs from none in %3.</source>
        <translation>Eine andere Ziehung ändert %1 bis %2 Epochen. Ziehung 1 selbst weicht in %3 von none ab.</translation>
    </message>
    <message>
        <source>κ against the reviewed epochs</source>
        <translation>κ gegen die geprüften Epochen</translation>
    </message>
    <message>
        <source>It needs reviewed epochs, or an imported scoring.</source>
        <translation>Dafür braucht es geprüfte Epochen oder eine importierte Auswertung.</translation>
    </message>
    <message>
        <source>Other draws have κ %1 to %2, draw 1 has %3, and none %4, over %5 epochs.</source>
        <translation>Andere Ziehungen haben κ %1 bis %2, Ziehung 1 hat %3 und none %4, über %5 Epochen.</translation>
    </message>
    <message>
        <source>Weight of an epoch on itself</source>
        <translation>Gewicht einer Epoche auf sich selbst</translation>
    </message>
    <message>
        <source>It is %1 to %2 with other draws, and %3 with draw 1.</source>
        <translation>Es beträgt %1 bis %2 bei anderen Ziehungen und %3 bei Ziehung 1.</translation>
    </message>
    <message>
        <source>Fit, from the mean (%)</source>
        <translation>Anpassung, vom Mittel (%)</translation>
    </message>
    <message>
        <source>Kernel (%)</source>
        <translation>Kern (%)</translation>
    </message>
    <message>
        <source>Its values span %1% of their mean, on a scale from 0.</source>
        <translation>Die Werte umspannen %1 % ihres Mittels, auf einer Skala ab 0.</translation>
    </message>
    <message>
        <source>A plain average (C0 = %1) and similarity (C1 = %2) explain that span with R² = %3.</source>
        <translation>Ein einfaches Mittel (C0 = %1) und die Ähnlichkeit (C1 = %2) erklären diese Spanne mit R² = %3.</translation>
    </message>
    <message>
        <source>The head ra blends each epoch with those around it, by projections that were drawn once and never trained. The draw matters: the encoder was trained with draw 1 and has learned to use it, so another draw gives other weights and other stages.</source>
        <translation>Der Kopf ra mischt jede Epoche mit ihrer Umgebung, über einmal gezogene und nie trainierte Projektionen. Die Ziehung zählt: Der Encoder wurde mit Ziehung 1 trainiert und hat gelernt, sie zu nutzen, daher ergibt eine andere Ziehung andere Gewichte und Stadien.</translation>
    </message>
    <message>
        <source>The kernel as CSV…</source>
        <translation>Kern als CSV…</translation>
    </message>
    <message>
        <source>Draw %1 differs from draw 1 in %2 epochs.</source>
        <translation>Ziehung %1 weicht in %2 Epochen von Ziehung 1 ab.</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>Ziehungen</translation>
    </message>
    <message>
        <source>Show draw</source>
        <translation>Ziehung zeigen</translation>
    </message>
    <message>
        <source>β is %1 and the offset %2, with an error of %3 and R² %4.</source>
        <translation>β ist %1 und der Offset %2, mit einem Fehler von %3 und R² %4.</translation>
    </message>
    <message>
        <source>The fit is poor.</source>
        <translation>Die Anpassung ist schlecht.</translation>
    </message>
    <message>
        <source>It has no bend, so its knee means nothing.</source>
        <translation>Es hat keinen Knick, daher bedeutet sein Knie nichts.</translation>
    </message>
    <message>
        <source>The knee is at %1 Hz (k = %2).</source>
        <translation>Das Knie liegt bei %1 Hz (k = %2).</translation>
    </message>
    <message>
        <source>Geometric means by stage</source>
        <translation>Geometrische Mittel nach Stadium</translation>
    </message>
    <message>
        <source>The fits of these means have β: %1.</source>
        <translation>Die Anpassungen dieser Mittel haben β: %1.</translation>
    </message>
    <message>
        <source>Drag along the night to select a range.</source>
        <translation>Ziehen Sie entlang der Nacht, um einen Bereich zu wählen.</translation>
    </message>
    <message>
        <source>Spectrum of epoch %1</source>
        <translation>Spektrum der Epoche %1</translation>
    </message>
    <message>
        <source>Geometric mean of %1 epochs</source>
        <translation>Geometrisches Mittel von %1 Epochen</translation>
    </message>
    <message>
        <source>Under ten epochs give a stage no figure.</source>
        <translation>Mit weniger als zehn Epochen erhält ein Stadium keinen Wert.</translation>
    </message>
    <message>
        <source>mean; the rim is 1</source>
        <translation>Mittel; der Rand ist 1</translation>
    </message>
    <message>
        <source>Only %1 of %2 ride on a slow oscillation, which is too few.</source>
        <translation>Nur %1 von %2 liegen auf einer langsamen Oszillation; das sind zu wenige.</translation>
    </message>
    <message>
        <source>%1 of %2 ride on a slow oscillation, at %3° with a strength of %4 (%5).</source>
        <translation>%1 von %2 liegen auf einer langsamen Oszillation, bei %3° mit der Stärke %4 (%5).</translation>
    </message>
    <message>
        <source>%1 of %2 ride on a slow oscillation, at %3° with a strength of %4, which chance gives too (%5).</source>
        <translation>%1 von %2 liegen auf einer langsamen Oszillation, bei %3° mit der Stärke %4, die auch der Zufall ergibt (%5).</translation>
    </message>
    <message>
        <source>spindles</source>
        <translation>Spindeln</translation>
    </message>
    <message>
        <source>fast</source>
        <translation>schnell</translation>
    </message>
    <message>
        <source>slow</source>
        <translation>langsam</translation>
    </message>
    <message>
        <source>Per minute</source>
        <translation>Pro Minute</translation>
    </message>
    <message>
        <source>N2 has under ten epochs.</source>
        <translation>N2 hat weniger als zehn Epochen.</translation>
    </message>
    <message>
        <source>N2 has %1 a minute: %2 slow and %3 fast.</source>
        <translation>N2 hat %1 pro Minute: %2 langsame und %3 schnelle.</translation>
    </message>
    <message>
        <source>Spindles by stage</source>
        <translation>Spindeln nach Stadium</translation>
    </message>
    <message>
        <source>Frequency in N2 and N3</source>
        <translation>Frequenz in N2 und N3</translation>
    </message>
    <message>
        <source>The median of %1 spindles is %2 Hz.</source>
        <translation>Der Median von %1 Spindeln ist %2 Hz.</translation>
    </message>
    <message>
        <source>%1, flipped</source>
        <translation>%1, umgekehrt</translation>
    </message>
    <message>
        <source>Spindles a minute at %1–%2 Hz on %3</source>
        <translation>Spindeln pro Minute bei %1–%2 Hz auf %3</translation>
    </message>
    <message>
        <source>Over five minutes, it reaches %1 around epoch %2.</source>
        <translation>Über fünf Minuten erreicht die Dichte %1, um Epoche %2.</translation>
    </message>
    <message>
        <source>Spindles tend to come at the positive peak of a slow oscillation. p is the share of 1,000 shifts of the spindles in N2 and N3 that couple as strongly.</source>
        <translation>Spindeln treten bevorzugt am positiven Gipfel einer langsamen Oszillation auf. p ist der Anteil von 1.000 Verschiebungen der Spindeln in N2 und N3, die ebenso stark koppeln.</translation>
    </message>
    <message>
        <source>%1 is sampled too slowly for spindles.</source>
        <translation>%1 ist für Spindeln zu langsam abgetastet.</translation>
    </message>
    <message>
        <source>Coupling of all spindles</source>
        <translation>Kopplung aller Spindeln</translation>
    </message>
    <message>
        <source>Coupling of slow spindles</source>
        <translation>Kopplung langsamer Spindeln</translation>
    </message>
    <message>
        <source>Coupling of fast spindles</source>
        <translation>Kopplung schneller Spindeln</translation>
    </message>
    <message>
        <source>Flip the lead</source>
        <translation>Ableitung umkehren</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pausiert</translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <translation>Nicht lesbar</translation>
    </message>
    <message>
        <source>File replaced</source>
        <translation>Datei ersetzt</translation>
    </message>
    <message>
        <source>Recorded until %1</source>
        <translation>Aufgezeichnet bis %1</translation>
    </message>
    <message>
        <source>Following</source>
        <translation>Läuft mit</translation>
    </message>
    <message>
        <source>Following the recording</source>
        <translation>Der Aufzeichnung folgen</translation>
    </message>
    <message>
        <source>Go to the end</source>
        <translation>Zum Ende</translation>
    </message>
    <message>
        <source>Split-night rule…</source>
        <translation>Split-Night-Regel…</translation>
    </message>
    <message>
        <source>The recording is over</source>
        <translation>Aufzeichnung ist beendet</translation>
    </message>
    <message>
        <source>Follow it</source>
        <translation>Folgen</translation>
    </message>
    <message>
        <source>This recording is still being written.</source>
        <translation>Diese Aufzeichnung wird noch geschrieben.</translation>
    </message>
    <message>
        <source>Gone flat</source>
        <translation>Ohne Signal</translation>
    </message>
    <message>
        <source>Aids from proposed stages and events. This is no patient monitor.</source>
        <translation>Hilfen aus vorgeschlagenen Stadien und Ereignissen. Dies ist kein Patientenmonitor.</translation>
    </message>
    <message>
        <source>Split-night rule</source>
        <translation>Split-Night-Regel</translation>
    </message>
    <message>
        <source>AHI, at least</source>
        <translation>AHI, mindestens</translation>
    </message>
    <message>
        <source>Minutes of sleep, at least</source>
        <translation>Minuten Schlaf, mindestens</translation>
    </message>
    <message>
        <source>Follow a growing recording…</source>
        <translation>Laufender Aufzeichnung folgen…</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Abstand</translation>
    </message>
    <message>
        <source>Epoch %1 puts %2 on epoch %3.</source>
        <translation>Epoche %1 legt %2 auf Epoche %3.</translation>
    </message>
    <message>
        <source>peak</source>
        <translation>Gipfel</translation>
    </message>
    <message>
        <source>trough</source>
        <translation>Tal</translation>
    </message>
    <message>
        <source>EEG and EOG are drawn negative up.</source>
        <translation>EEG und EOG sind mit Negativität nach oben gezeichnet.</translation>
    </message>
    <message>
        <source>a night</source>
        <translation>eine Nacht</translation>
    </message>
    <message>
        <source>bias, with its 95% limits of agreement</source>
        <translation>Verzerrung, mit 95-%-Übereinstimmungsgrenzen</translation>
    </message>
    <message>
        <source>The bias is smallest for %1 (%2) and largest for %3 (%4).</source>
        <translation>Die Verzerrung ist bei %1 am kleinsten (%2) und bei %3 am größten (%4).</translation>
    </message>
    <message>
        <source>Outlying nights: %1. The bars are medians.</source>
        <translation>Auffällige Nächte: %1. Die Striche sind Mediane.</translation>
    </message>
    <message>
        <source>%1 (too few subjects, or no spread, for an interval)</source>
        <translation>%1 (zu wenige Personen oder keine Streuung für ein Intervall)</translation>
    </message>
    <message>
        <source>%1 (95% interval %2 to %3, %4)</source>
        <translation>%1 (95-%-Intervall %2 bis %3, %4)</translation>
    </message>
    <message>
        <source>Nights left out for under ten epochs: %1.</source>
        <translation>Wegen weniger als zehn Epochen ausgelassene Nächte: %1.</translation>
    </message>
    <message>
        <source>Nights left out since they were measured over another range: %1.</source>
        <translation>Ausgelassene Nächte, die über einen anderen Bereich gemessen wurden: %1.</translation>
    </message>
    <message>
        <source>Nights without a value: %1.</source>
        <translation>Nächte ohne Wert: %1.</translation>
    </message>
    <message>
        <source>That column has %1 different words, which are too many to compare.</source>
        <translation>Diese Spalte hat %1 verschiedene Wörter, zu viele für einen Vergleich.</translation>
    </message>
    <message>
        <source>%1 minus %2: %3.</source>
        <translation>%1 minus %2: %3.</translation>
    </message>
    <message>
        <source>It is paired over the subjects that are in both: %1.</source>
        <translation>Gepaart über die Personen, die in beiden sind: %1.</translation>
    </message>
    <message>
        <source>No p is corrected for the number of comparisons.</source>
        <translation>Kein p ist für die Zahl der Vergleiche korrigiert.</translation>
    </message>
    <message>
        <source>The mean over subjects is %1.</source>
        <translation>Das Mittel über die Personen ist %1.</translation>
    </message>
    <message>
        <source>A line needs three subjects.</source>
        <translation>Eine Gerade braucht drei Personen.</translation>
    </message>
    <message>
        <source>line through the subjects</source>
        <translation>Gerade durch die Personen</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>95-%-Intervall</translation>
    </message>
    <message>
        <source>For each unit of %1 it changes by %2; r = %3 over %4 subjects.</source>
        <translation>Je Einheit von %1 ändert sich der Wert um %2; r = %3 über %4 Personen.</translation>
    </message>
    <message>
        <source>mean over subjects, with its 95% interval</source>
        <translation>Mittel über Personen, mit 95-%-Intervall</translation>
    </message>
    <message>
        <source>At 1 Hz, %1 has %2 times the power of %3.</source>
        <translation>Bei 1 Hz hat %1 das %2-Fache der Leistung von %3.</translation>
    </message>
    <message>
        <source>β by stage</source>
        <translation>β nach Stadium</translation>
    </message>
    <message>
        <source>β is lowest in %1 (%2) and highest in %3 (%4).</source>
        <translation>β ist in %1 am niedrigsten (%2) und in %3 am höchsten (%4).</translation>
    </message>
    <message>
        <source>Of each night&apos;s first lead, without its artefacts, in stages of ten epochs or more. A spectrum is the geometric mean of as many subjects as its name says; uncalibrated leads, and those slower than most, are in none.</source>
        <translation>Von der ersten Ableitung jeder Nacht, ohne Artefakte, in Stadien ab zehn Epochen. Ein Spektrum ist das geometrische Mittel so vieler Personen, wie sein Name sagt; unkalibrierte Ableitungen und solche, die langsamer sind als die meisten, gehen nicht ein.</translation>
    </message>
    <message>
        <source>Coupling</source>
        <translation>Kopplung</translation>
    </message>
    <message>
        <source>Each point is a night&apos;s first lead in N2 and N3: the mean phase of the slow oscillation at its spindles, and from the middle to the rim a strength of 0 to 1.</source>
        <translation>Jeder Punkt ist die erste Ableitung einer Nacht in N2 und N3: die mittlere Phase der langsamen Oszillation bei ihren Spindeln, und von der Mitte zum Rand eine Stärke von 0 bis 1.</translation>
    </message>
    <message>
        <source>no more than chance</source>
        <translation>nicht über Zufall</translation>
    </message>
    <message>
        <source>Nights whose spindles are coupled beyond chance: %1 of %2.</source>
        <translation>Nächte mit überzufällig gekoppelten Spindeln: %1 von %2.</translation>
    </message>
    <message>
        <source>Leads that seem inverted: %1.</source>
        <translation>Ableitungen, die verpolt scheinen: %1.</translation>
    </message>
    <message>
        <source>The figure would be over a metre high. Choose one panel of it.</source>
        <translation>Die Abbildung wäre über einen Meter hoch. Wählen Sie ein Teilbild.</translation>
    </message>
    <message>
        <source>0 to %1</source>
        <translation>0 bis %1</translation>
    </message>
    <message>
        <source>A split night as it is recorded</source>
        <translation>Eine Split-Night während der Aufzeichnung</translation>
    </message>
    <message>
        <source>The lab&apos;s server</source>
        <translation>Server des Labors</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>Shared folder of recordings</source>
        <translation>Gemeinsamer Ordner der Aufzeichnungen</translation>
    </message>
    <message>
        <source>With no address, cases are kept on this computer. A change applies at the next start.</source>
        <translation>Ohne Adresse bleiben die Fälle auf diesem Rechner. Eine Änderung gilt ab dem nächsten Start.</translation>
    </message>
    <message>
        <source>kept on this computer</source>
        <translation>auf diesem Rechner gesichert</translation>
    </message>
    <message>
        <source>The server does not have your last edits. They are kept on this computer, and reach it by themselves. Signing has to wait.</source>
        <translation>Der Server hat Ihre letzten Änderungen noch nicht. Sie sind auf diesem Rechner gesichert und erreichen ihn von selbst. Das Signieren muss warten.</translation>
    </message>
    <message>
        <source>Sign in</source>
        <translation>Anmelden</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Passwort</translation>
    </message>
    <message>
        <source>Signing did not finish: %1</source>
        <translation>Das Signieren wurde nicht abgeschlossen: %1</translation>
    </message>
    <message>
        <source>the server did not let you in (%1)</source>
        <translation>der Server hat Sie nicht eingelassen (%1)</translation>
    </message>
    <message>
        <source>Their case had been erased, and is back as case %1.</source>
        <translation>Ihr Fall war gelöscht worden und ist als Fall %1 wieder da.</translation>
    </message>
    <message>
        <source>Case %1 had been changed meanwhile, so they are in a second opinion, scoring #%2.</source>
        <translation>Fall %1 wurde inzwischen geändert, daher stehen sie in einer Zweitmeinung, Auswertung #%2.</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>Nicht bekannt</translation>
    </message>
    <message>
        <source>The scoring&apos;s rule is that of 4%, so the index by the 3% rule may be too low.</source>
        <translation>Die Auswertung folgt der 4-%-Regel, daher kann der Index nach der 3-%-Regel zu niedrig sein.</translation>
    </message>
    <message>
        <source>[By the 3% rule the AHI was {ahi_3}, and by the 4% rule {ahi_4}.]</source>
        <translation>[Nach der 3-%-Regel betrug der AHI {ahi_3}, nach der 4-%-Regel {ahi_4}.]</translation>
    </message>
    <message>
        <source>[The ODI at 4% was {odi_4} per hour.]</source>
        <translation>[Der ODI bei 4 % betrug {odi_4} pro Stunde.]</translation>
    </message>
    <message>
        <source>[By the 3% rule the REI was {rei_3}, and by the 4% rule {rei_4}.]</source>
        <translation>[Nach der 3-%-Regel betrug der REI {rei_3}, nach der 4-%-Regel {rei_4}.]</translation>
    </message>
    <message>
        <source>The list is not up to date: %1</source>
        <translation>Die Liste ist nicht aktuell: %1</translation>
    </message>
    <message>
        <source>%1 × %2 mm is taller than a page. Take fewer panels, or a page&apos;s width.</source>
        <translation>%1 × %2 mm ist höher als eine Seite. Nehmen Sie weniger Teilbilder oder die Seitenbreite.</translation>
    </message>
    <message>
        <source>Hypopneas among them that do not meet the scoring&apos;s rule: %1. With those, the index stands as scored, under no rule.</source>
        <translation>Hypopnoen darunter, die die Regel der Auswertung nicht erfüllen: %1. Mit ihnen gilt der Index wie ausgewertet, unter keiner Regel.</translation>
    </message>
    <message>
        <source>Accept all but those</source>
        <translation>Alle außer diesen übernehmen</translation>
    </message>
    <message>
        <source>Accept those too</source>
        <translation>Auch diese übernehmen</translation>
    </message>
</context>
</TS>
