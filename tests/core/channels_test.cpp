#include "core/base/common/files.h"
#include "core/night/recording/hand_roles.h"
#include "core/night/recording/montage.h"
#include "core/staging/stager/lead_rows.h"
#include "tests/support/support.h"

namespace nightscore::test {

class ChannelsTest : public Suite {
    Q_OBJECT

    static Result<std::shared_ptr<const Recording>> labelled(const QStringList& labels) {
        std::vector<SignalToWrite> channels;
        for (const QString& label : labels)
            channels.push_back(signalOf(label, 100, 30, [](double t) { return 30 * sine(3, t); }));
        return recordingWith(channels);
    }

    static QString rolesIn(const Recording& recording, const QStringList& names) {
        QStringList roles;
        for (const QString& name : names) {
            const auto channel = channelNamed(recording, name);
            roles += channel ? keyOf(channel->role) + (channel->isRoleUncertain() ? "?" : "") : "missing";
        }
        return roles.join(", ");
    }

private slots:
    void labelsOfManySystemsHaveTheirRoles() {
        const std::map<Role, QString> labels{
            {Role::eeg, "C4-LER|EEG C3-CLE|C4:M1|C4_M1|EEG(C4-A1)|C3-A1A2|POL Fz|Iz|EEG(sec)|EEG1|EEG1-A2"},
            {Role::eog, "EOG(L)|EOG1-A1|EOG-A2|LOC-A2|E2_M1|EOG Left Horiz|REOG|Auge links|Œil droit"},
            {Role::chin, "EMG|EMG1|EMG1-EMG2|cchin_l|EMG submental|Menton|Kinn|1-F|Lower.Left-Upper"},
            {Role::leg,
             "lleg1_2|Leg/L|EMG RAT|EMG Tibial G|EMGTib|PLMl|Bein re|Jambe droite|DX1-DX2|LegL|EMG_LLeg"},
            {Role::ecg, "ECG II|EKG|ECG1_2"},
            {Role::snore, "Schnarc|Ronflement|PHONO|Mic"},
            {Role::nasalPressure, "nas_pres|Druck Flow|Pression nasale|Lunettes|PTAF|Cannula Flow|NAF2P-A1"},
            {Role::thermalFlow, "Flow Th|Thermistance|Débit|NEW AIR|Atemfluss|Resp oro-nasal"},
            {Role::papFlow, "pap_flow|CPAP Flow|C-Flow|Flow.40ms"},
            {Role::effort, "RIP.Thrx|Effort THO|THOR RES|Bauch|Sangle abdo|VAB"},
            {Role::spo2, "SaO2|Sättigung|Saturation|OSAT"},
            {Role::pulse, "H.R.|PulseRate|Pouls|Herzfrequenz|DHR"},
            {Role::position, "Body|Körperlage|PosAngle|man_pos"},
            {Role::other,
             "A2|EEG A2-CLE|Movement|EMG arm|larm|intercos|pap_pres|CPAP|Summe RIPs|XFlow|SpO2 BB|"
             "oxstat|EtCO2|C3 Impédance|Resp Rate|Flow Limitation|Segment|Plethysmogram"}};
        for (const auto& [role, list] : labels)
            for (const QString& label : list.split('|')) {
                const RoleGuess guess = guessRole(label, {}, "uV");
                QCOMPARE(label + ": " + keyOf(guess.role), label + ": " + keyOf(role));
                QVERIFY2(!guess.isUncertain, qPrintable(label));
            }
        QCOMPARE(guessRole("O2", {}, "%").role, Role::spo2);
        QCOMPARE(guessRole("Flow Patient", "Thermistor", {}).role, Role::thermalFlow);
    }

    void theFieldsFilesHaveTheirRoles() {
        NEED_REAL_DATA();
        REQUIRE(const auto mixed, Recording::open(realData("field/labels.edf")));
        QCOMPARE(rolesIn(*mixed, {"Druck Flow", "NasalP", "RIP.Thrx", "Schnarc", "Movement", "EMG arm",
                                  "Flow Patient"}),
                 "nasal pressure, nasal pressure, effort, snore, other, other, pap flow?");
        VERIFY_CONTAINS(mixed->warnings().filter("uncertain").join(' '), "Flow Patient");
        REQUIRE(const auto dreams, Recording::open(realData("psg/dreams3.edf")));
        QCOMPARE(rolesIn(*dreams, {"NAF1", "VTH", "VAB", "PHONO"}), "thermal flow, effort, effort, snore");
        REQUIRE(const auto french, Recording::open(realData("field/french_breathing.edf")));
        QCOMPARE(rolesIn(*french, {"DEBIT", "THORAX"}), "thermal flow, effort");
        REQUIRE(const auto mass, Recording::open(realData("field/labels_mass.edf")));
        QCOMPARE(eegLeads(*mass).at(0).source.label, "EEG C3-CLE");
        QCOMPARE(rolesIn(*mass, {"EEG A2-CLE"}), "other");
        REQUIRE(const auto bare, Recording::open(realData("field/labels_mass_bare.edf")));
        QCOMPARE(eegLeads(*bare).at(0).name, "C4-LER");
    }

    void stagingLeadsDoNotDependOnTheirOrderInTheFile() {
        QStringList labels{"Fp1", "O1", "O2", "Pz", "T5", "T6", "CP3", "F3", "F4", "C3", "C4", "Cz"};
        std::mt19937 random(1);
        for (int round = 0; round < 4; ++round) {
            std::shuffle(labels.begin(), labels.end(), random);
            REQUIRE(const auto recording, labelled(labels));
            REQUIRE(const auto leads, stagingLeads(*recording, {}));
            QStringList names;
            for (const Lead& lead : leads)
                names += lead.name;
            QCOMPARE(names.join(' '), "C4 C3 Cz F4 F3 Fp1");
        }
    }

    void aRoleSetByHandHoldsForThatRecorderAlone() {
        const QStringList labels{"C4-M1", "Flow Patient", "Flow Patient", "X/1"};
        const QStringList names{"C4-M1", "Flow Patient", "Flow Patient (2)", "X/1"};
        REQUIRE(const auto first, labelled(labels));
        QCOMPARE(rolesIn(*first, names), "eeg, pap flow?, pap flow?, other");
        VERIFY_REFUSED(keepHandRoles(first->header(), {{"Lost", Role::leg}}), "Lost");
        VERIFY_OK(keepHandRoles(first->header(), {{"C4-M1", Role::other},
                                                  {"Flow Patient", Role::thermalFlow},
                                                  {"Flow Patient (2)", Role::nasalPressure},
                                                  {"X/1", Role::eeg}}));
        REQUIRE(const auto second, labelled(labels));
        QCOMPARE(rolesIn(*second, names), "other, thermal flow, nasal pressure, eeg");
        QVERIFY(second->warnings().filter("uncertain").isEmpty());
        QCOMPARE(eegLeads(*second).at(0).name, "X/1");
        QCOMPARE(second->identity(), first->identity());
        QVERIFY(second->channelKey() != first->channelKey());
        REQUIRE(const auto another, labelled({"C4-M1", "ECG"}));
        QCOMPARE(rolesIn(*another, {"C4-M1"}), "eeg");
        VERIFY_OK(forgetHandRoles(second->header()));
        REQUIRE(const auto third, labelled(labels));
        QCOMPARE(third->channelKey(), first->channelKey());
    }

    void bidsGivesTypesAndStatusFromAbove() {
        const QString top = scratch({});
        const QString path = top + "sub-01/eeg/sub-01_task-sleep_eeg.edf";
        REQUIRE(const auto made, labelled({"ch1", "Fp1", "C4", "Chin", "ch5", "Cz", "SpO2"}));
        QVERIFY(QDir().mkpath(top + "sub-01/eeg") && QFile::copy(made->path(), path));
        VERIFY_OK(
            writeAtomically(top + "sub-01/eeg/sub-01_task-rest_channels.tsv", "name\ttype\nch1\tECG\n"));
        VERIFY_OK(writeAtomically(
            top + "task-sleep_channels.tsv",
            "name\ttype\tunits\tstatus\nch1\tEEG\tuV\tgood\nFp1\tVEOG\tuV\tgood\nC4\tEEG\tuV\tbad\n"
            "Chin\tEMG\tuV\tgood\nch5\tEMG\tuV\tgood\nCz\tMISC\tuV\tgood\nSpO2\tMISC\t%\tgood\n"));
        REQUIRE(const auto recording, Recording::open(path));
        QCOMPARE(rolesIn(*recording, {"ch1", "Fp1", "C4", "Chin", "ch5", "Cz", "SpO2"}),
                 "eeg, eog, eeg, chin, chin?, other, spo2");
        REQUIRE(const auto leads, stagingLeads(*recording, {}));
        QCOMPARE(leads.size(), 1);
        QCOMPARE(leads[0].name, "ch1");
    }

    void aRoleIsCertainOnlyWithCause() {
        const QStringList labels{"EEG C4",           "EOG M1",  "EOG E1",   "CEMG",   "CanFlow",
                                 "PulseOxy Infrare", "RAW_AF7", "PSG_THER", "PSG_EMG"};
        REQUIRE(const auto named, labelled(labels));
        QCOMPARE(rolesIn(*named, labels),
                 "eeg, other, eog, chin, nasal pressure, other, eeg, thermal flow, chin");
        QCOMPARE(eegLeads(*named).at(0).name, "C4-M1");
        REQUIRE(const auto egi, labelled({"E1", "E2", "E3", "E4", "E5", "Cz"}));
        QCOMPARE(rolesIn(*egi, {"E1", "E2"}), "eeg, eeg");
        QCOMPARE(eegLeads(*egi).at(0).name, "Cz");
        VERIFY_CONTAINS(egi->warnings().join(' '), "E1 to E5 are places of a numbered grid");
        REQUIRE(const auto tenTen, labelled({"C1", "C2", "C3", "C4", "C5", "C6", "A1", "A2", "E1", "E2"}));
        QCOMPARE(eegLeads(*tenTen).at(0).name, "C4-M1");
        QCOMPARE(rolesIn(*tenTen, {"E1"}), "eog");
    }

    void aSignalThatContradictsItsRoleIsNamed() {
        const auto beats = [](double t) {
            return 400 * std::exp(-std::pow((std::fmod(t, 0.9) - 0.4) / 0.012, 2)) + 10 * sine(1.1, t);
        };
        REQUIRE(const auto recording,
                recordingWith(
                    {signalOf("C4", 100, 120, beats),
                     signalOf("C3", 100, 120, [](double t) { return 100 * sine(0.25, t); }),
                     signalOf("F4", 100, 120, [](double t) { return 80 * sine(0.6, t) + 10 * sine(12, t); }),
                     signalOf("Pulse", 50, 120, [](double t) { return 100 * sine(1.1, t); }),
                     signalOf("HR", 50, 120, [](double t) { return 60 + 5 * sine(0.25, t); })}));
        QCOMPARE(rolesIn(*recording, {"C4", "C3", "F4", "Pulse", "HR"}), "eeg?, eeg?, eeg, other?, pulse");
        VERIFY_CONTAINS(recording->warnings().join(' '),
                        "C4 is labelled as EEG, but its signal looks like an ECG");
    }

    void theMontageShowsPulseAndNamesNoxsChin() {
        REQUIRE(const auto recording, labelled({"1-2", "SpO2", "Pulse"}));
        const Montage montage = aasmMontage(*recording);
        QCOMPARE(montage.rows.size(), 3);
        QCOMPARE(montage.rows[0].label, "Chin");
        QCOMPARE(montage.rows[0].source, "1-2");
        QVERIFY(montage.rows[2].role == Role::pulse && montage.rows[2].pane == Pane::lower);
    }
};

const bool hasChannelsTest = addSuite<ChannelsTest>("channels");

} // namespace nightscore::test

#include "channels_test.moc"
