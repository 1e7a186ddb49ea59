<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Tr</name>
    <message>
        <source>it is larger than the limit of 128 MiB for a text file</source>
        <translation>超过文本文件 128 MiB 的上限</translation>
    </message>
    <message>
        <source>it cannot be written: %1</source>
        <translation>无法写入：%1</translation>
    </message>
    <message>
        <source>its JSON is nested deeper than the limit of %1</source>
        <translation>JSON 嵌套超过 %1 层的上限</translation>
    </message>
    <message>
        <source>its JSON is not as expected: %1</source>
        <translation>JSON 内容不符合预期：%1</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>已取消。</translation>
    </message>
    <message>
        <source>%1 s left</source>
        <translation>剩余 %1 秒</translation>
    </message>
    <message>
        <source>%1 min left</source>
        <translation>剩余 %1 分钟</translation>
    </message>
    <message>
        <source>a quotation mark is never closed</source>
        <translation>有引号未闭合</translation>
    </message>
    <message>
        <source>it has more than the limit of %1 columns</source>
        <translation>超过 %1 列的上限</translation>
    </message>
    <message>
        <source>it has more than the limit of %1 rows</source>
        <translation>超过 %1 行的上限</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>%1: it is damaged, or it is no case database</source>
        <translation>%1：已损坏，或不是病例数据库</translation>
    </message>
    <message>
        <source>it exists already, and a backup replaces nothing</source>
        <translation>文件已存在，备份不会覆盖任何文件</translation>
    </message>
    <message>
        <source>it is the database itself, not a backup</source>
        <translation>这是数据库本身，不是备份</translation>
    </message>
    <message>
        <source>new</source>
        <translation>新建</translation>
    </message>
    <message>
        <source>proposed</source>
        <translation>待确认</translation>
    </message>
    <message>
        <source>in review</source>
        <translation>审核中</translation>
    </message>
    <message>
        <source>signed</source>
        <translation>已签署</translation>
    </message>
    <message>
        <source>the disk is full</source>
        <translation>磁盘已满</translation>
    </message>
    <message>
        <source>it is another program&apos;s database</source>
        <translation>这是其他程序的数据库</translation>
    </message>
    <message>
        <source>a newer Nightscore wrote it (format %1, and this one reads up to %2). It was left untouched</source>
        <translation>由较新版本的 Nightscore 写入（格式 %1，本版本最高支持 %2），未作任何改动</translation>
    </message>
    <message>
        <source>%1: it is damaged (%2)</source>
        <translation>%1：已损坏（%2）</translation>
    </message>
    <message>
        <source>it has no case %1</source>
        <translation>没有病例 %1</translation>
    </message>
    <message>
        <source>it has no scoring %1</source>
        <translation>没有判读 %1</translation>
    </message>
    <message>
        <source>scoring %1 has no revision %2</source>
        <translation>判读 %1 没有修订版 %2</translation>
    </message>
    <message>
        <source>Scoring %1 has been signed, or changed by another program.</source>
        <translation>判读 %1 已签署，或已被其他程序更改。</translation>
    </message>
    <message>
        <source>A signature needs a name.</source>
        <translation>签署需要填写姓名。</translation>
    </message>
    <message>
        <source>flow down %1% for %2 s</source>
        <translation>气流下降 %1%，持续 %2 秒</translation>
    </message>
    <message>
        <source>desaturation of %1%</source>
        <translation>氧减 %1%</translation>
    </message>
    <message>
        <source>just short of the rule</source>
        <translation>略低于判定标准</translation>
    </message>
    <message>
        <source>with an arousal</source>
        <translation>伴微觉醒</translation>
    </message>
    <message>
        <source>no desaturation of %1%</source>
        <translation>无 %1% 的氧减</translation>
    </message>
    <message>
        <source>There is no SpO2 channel, so no desaturation is proposed, and a hypopnea needs an arousal.</source>
        <translation>没有 SpO2 通道，因此不提示氧减，低通气须伴微觉醒。</translation>
    </message>
    <message>
        <source>SpO2 down %1%</source>
        <translation>SpO2 下降 %1%</translation>
    </message>
    <message>
        <source>There is no flow channel, so no apnea or hypopnea is proposed.</source>
        <translation>没有气流通道，因此不提示呼吸暂停或低通气。</translation>
    </message>
    <message>
        <source>There is no effort channel, so apneas are not typed.</source>
        <translation>没有呼吸努力通道，因此不对呼吸暂停分型。</translation>
    </message>
    <message>
        <source>There is no leg EMG in volts at 50 Hz or more, so no limb movement is proposed.</source>
        <translation>没有以电压为单位且不低于 50 Hz 的腿部肌电，因此不提示肢体运动。</translation>
    </message>
    <message>
        <source>no valid signal</source>
        <translation>无有效信号</translation>
    </message>
    <message>
        <source>%1 µV above rest, for %2 s</source>
        <translation>高于静息 %1 µV，持续 %2 秒</translation>
    </message>
    <message>
        <source>Apnea: drop in flow (%)</source>
        <translation>呼吸暂停：气流下降 (%)</translation>
    </message>
    <message>
        <source>Hypopnea: drop in flow (%)</source>
        <translation>低通气：气流下降 (%)</translation>
    </message>
    <message>
        <source>Breathing event: shortest (s)</source>
        <translation>呼吸事件：最短（秒）</translation>
    </message>
    <message>
        <source>Breathing event: longest (s)</source>
        <translation>呼吸事件：最长（秒）</translation>
    </message>
    <message>
        <source>Baseline of flow and effort (s)</source>
        <translation>气流与呼吸努力的基线（秒）</translation>
    </message>
    <message>
        <source>Absent effort: drop in the belts (%)</source>
        <translation>呼吸努力消失：胸腹带下降 (%)</translation>
    </message>
    <message>
        <source>Desaturation: drop (%)</source>
        <translation>氧减：下降 (%)</translation>
    </message>
    <message>
        <source>Hypopnea: latest nadir after its end (s)</source>
        <translation>低通气：结束后最迟的血氧谷值（秒）</translation>
    </message>
    <message>
        <source>Hypopnea: latest arousal after its end (s)</source>
        <translation>低通气：结束后最迟的微觉醒（秒）</translation>
    </message>
    <message>
        <source>Movement: starts above rest (µV)</source>
        <translation>肢体运动：起始高于静息 (µV)</translation>
    </message>
    <message>
        <source>Movement: ends near rest (µV)</source>
        <translation>肢体运动：结束接近静息 (µV)</translation>
    </message>
    <message>
        <source>Movement: quiet that ends it (s)</source>
        <translation>肢体运动：结束所需静息（秒）</translation>
    </message>
    <message>
        <source>Movement: shortest (s)</source>
        <translation>肢体运动：最短（秒）</translation>
    </message>
    <message>
        <source>Movement: longest (s)</source>
        <translation>肢体运动：最长（秒）</translation>
    </message>
    <message>
        <source>Both legs count once within (s)</source>
        <translation>双腿计为一次的间隔（秒）</translation>
    </message>
    <message>
        <source>Periodic series: fewest movements</source>
        <translation>周期性序列：最少次数</translation>
    </message>
    <message>
        <source>Periodic series: shortest interval (s)</source>
        <translation>周期性序列：最短间隔（秒）</translation>
    </message>
    <message>
        <source>Periodic series: longest interval (s)</source>
        <translation>周期性序列：最长间隔（秒）</translation>
    </message>
    <message>
        <source>Periodic series: margin around breathing events (s)</source>
        <translation>周期性序列：与呼吸事件的间距（秒）</translation>
    </message>
    <message>
        <source>There is no limit &apos;%1&apos;. The limits are %2.</source>
        <translation>没有名为“%1”的阈值。可用阈值：%2。</translation>
    </message>
    <message>
        <source>%1 must be a number from %2 to %3.</source>
        <translation>%1 必须是 %2 到 %3 之间的数。</translation>
    </message>
    <message>
        <source>resampling failed: %1</source>
        <translation>重采样失败：%1</translation>
    </message>
    <message>
        <source>It is dated %1, and the night %2.</source>
        <translation>判读日期为 %1，而记录日期为 %2。</translation>
    </message>
    <message>
        <source>It names another patient ID than the night does.</source>
        <translation>其患者编号与本记录不同。</translation>
    </message>
    <message>
        <source>By its clock it starts %1 s after the night; each stage went to the nearest epoch.</source>
        <translation>按其时钟，判读比记录晚 %1 秒开始；各分期已归入最近的帧。</translation>
    </message>
    <message>
        <source>Its length is %1 epochs, and that of the night %2.</source>
        <translation>判读长 %1 帧，而记录长 %2 帧。</translation>
    </message>
    <message>
        <source>Scored epochs outside the night: %1.</source>
        <translation>记录范围之外的已判读帧：%1。</translation>
    </message>
    <message>
        <source>Events outside the night, which are left out: %1.</source>
        <translation>记录范围之外、已略去的事件：%1。</translation>
    </message>
    <message>
        <source>this scoring does not fit the night. %1</source>
        <translation>此判读与记录不符。%1</translation>
    </message>
    <message>
        <source>it reaches past the limit of 14 days</source>
        <translation>超过 14 天的上限</translation>
    </message>
    <message>
        <source>Event labels with no type here, kept as they are: %1.</source>
        <translation>无对应类型、按原样保留的事件标签：%1。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no number of seconds</source>
        <translation>“%1”不是秒数</translation>
    </message>
    <message>
        <source>lines %1 and %2 give stages for the same time</source>
        <translation>第 %1 行与第 %2 行给出了同一时间的分期</translation>
    </message>
    <message>
        <source>it has more than the limit of %1 events</source>
        <translation>超过 %1 个事件的上限</translation>
    </message>
    <message>
        <source>a stage at %1 s ends before it starts</source>
        <translation>%1 秒处的分期结束早于开始</translation>
    </message>
    <message>
        <source>an event at %1 s ends before it starts</source>
        <translation>%1 秒处的事件结束早于开始</translation>
    </message>
    <message>
        <source>Stages before time zero were left out.</source>
        <translation>时间零点之前的分期已略去。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no time of day, such as 23:05:30</source>
        <translation>“%1”不是 23:05:30 这样的时刻</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no sleep stage</source>
        <translation>“%1”不是睡眠分期</translation>
    </message>
    <message>
        <source>the stages are numbers, which differ between systems. Name the code table with --codes: %1</source>
        <translation>分期为数字，其含义因系统而异。请用 --codes 指定代码表：%1</translation>
    </message>
    <message>
        <source>the code %1 is not in the code table (%2)</source>
        <translation>代码 %1 不在代码表中（%2）</translation>
    </message>
    <message>
        <source>There is no code table &apos;%1&apos;. --codes takes %2.</source>
        <translation>没有代码表“%1”。--codes 可取 %2。</translation>
    </message>
    <message>
        <source>EDF+ annotations</source>
        <translation>EDF+ 注释</translation>
    </message>
    <message>
        <source>Stages as CSV</source>
        <translation>分期（CSV）</translation>
    </message>
    <message>
        <source>Events as CSV</source>
        <translation>事件（CSV）</translation>
    </message>
    <message>
        <source>BIDS events with sidecar</source>
        <translation>BIDS 事件及说明文件</translation>
    </message>
    <message>
        <source>Luna annotations</source>
        <translation>Luna 注释</translation>
    </message>
    <message>
        <source>Luna epoch annotations</source>
        <translation>Luna 逐帧注释</translation>
    </message>
    <message>
        <source>NSRR XML</source>
        <translation>NSRR XML</translation>
    </message>
    <message>
        <source>Profusion XML</source>
        <translation>Profusion XML</translation>
    </message>
    <message>
        <source>YASA text</source>
        <translation>YASA 文本</translation>
    </message>
    <message>
        <source>it is no scoring in a format that Nightscore reads. A table needs a column named stage</source>
        <translation>不是 Nightscore 可读取的判读格式。表格须有名为 stage 的列</translation>
    </message>
    <message>
        <source>Stages that are a model&apos;s proposal and that no person has reviewed: %1.</source>
        <translation>由模型提出且未经人工审核的分期：%1。</translation>
    </message>
    <message>
        <source>Proposed events that are unreviewed, and were left out: %1.</source>
        <translation>未经审核、已略去的建议事件：%1。</translation>
    </message>
    <message>
        <source>This format holds no events. Left out: %1.</source>
        <translation>此格式不含事件。已略去：%1。</translation>
    </message>
    <message>
        <source>No export format fits %1. Choose from %2.</source>
        <translation>没有与 %1 对应的导出格式。可选：%2。</translation>
    </message>
    <message>
        <source>EDF+ can only be written to a file.</source>
        <translation>EDF+ 只能写入文件。</translation>
    </message>
    <message>
        <source>No column is named epoch, onset or clock, so each row was taken as the next epoch.</source>
        <translation>没有名为 epoch、onset 或 clock 的列，因此每行依次视为一帧。</translation>
    </message>
    <message>
        <source>These events were proposed by rule. They count as scored, so review them first.</source>
        <translation>这些事件由规则提出，将视为已判读，请先审核。</translation>
    </message>
    <message>
        <source>it holds no stages</source>
        <translation>不含分期</translation>
    </message>
    <message>
        <source>it has no annotations, so it holds no scoring</source>
        <translation>没有注释，因此不含判读</translation>
    </message>
    <message>
        <source>there is nothing to write</source>
        <translation>没有可写入的内容</translation>
    </message>
    <message>
        <source>entry %1</source>
        <translation>第 %1 项</translation>
    </message>
    <message>
        <source>it is larger than the limit of 32 MiB for JSON</source>
        <translation>超过 JSON 文件 32 MiB 的上限</translation>
    </message>
    <message>
        <source>it passes the limits of 14 days and of one value a second</source>
        <translation>超过 14 天且每秒一个值的上限</translation>
    </message>
    <message>
        <source>it holds no stages by a user</source>
        <translation>不含人工判读的分期</translation>
    </message>
    <message>
        <source>it has no Session, so the end of the last stage is unknown</source>
        <translation>没有 Session，无法确定最后一个分期的结束时间</translation>
    </message>
    <message>
        <source>its epochs have no length</source>
        <translation>帧长为零</translation>
    </message>
    <message>
        <source>it mixes clock times with seconds</source>
        <translation>时刻与秒数混用</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no epoch number</source>
        <translation>“%1”不是帧号</translation>
    </message>
    <message>
        <source>it declares XML entities, and the limit for those is none</source>
        <translation>声明了 XML 实体，而其上限为零</translation>
    </message>
    <message>
        <source>its XML is nested deeper than the limit of %1</source>
        <translation>XML 嵌套超过 %1 层的上限</translation>
    </message>
    <message>
        <source>it has more than the limit of %1 XML elements</source>
        <translation>超过 %1 个 XML 元素的上限</translation>
    </message>
    <message>
        <source>line %1: its XML is damaged: %2</source>
        <translation>第 %1 行：XML 已损坏：%2</translation>
    </message>
    <message>
        <source>Annotations that lost their channel or were cut to fit 40 bytes: %1.</source>
        <translation>丢失通道名或被截为 40 字节的注释：%1。</translation>
    </message>
    <message>
        <source>No date from 1985 to 2084 is known, so the file says 01.01.85, EDF&apos;s date for unknown.</source>
        <translation>没有 1985 至 2084 年间的日期，因此写入 01.01.85，即 EDF 表示未知的日期。</translation>
    </message>
    <message>
        <source>it did not read back as it was written; the disk may be full</source>
        <translation>读回的内容与写入的不一致，磁盘可能已满</translation>
    </message>
    <message>
        <source>it is a recording, and recordings are never overwritten. Choose another name.</source>
        <translation>这是记录文件，绝不会被覆盖。请另选文件名。</translation>
    </message>
    <message>
        <source>The start date or time is not written with dots; it was read all the same.</source>
        <translation>开始日期或时间未用句点分隔，但已读取。</translation>
    </message>
    <message>
        <source>The start time is impossible; clock times count from 00:00:00.</source>
        <translation>开始时间无效，时刻从 00:00:00 算起。</translation>
    </message>
    <message>
        <source>The start date is impossible; that of the recording field is used.</source>
        <translation>开始日期无效，改用记录字段中的日期。</translation>
    </message>
    <message>
        <source>The start date is impossible; it is shown as unknown.</source>
        <translation>开始日期无效，显示为未知。</translation>
    </message>
    <message>
        <source>The recording field and the start date name different days; the start date is used.</source>
        <translation>记录字段与开始日期不一致，以开始日期为准。</translation>
    </message>
    <message>
        <source>Channel %1 has a decimal comma in its range; it was read as a point.</source>
        <translation>通道 %1 的量程使用小数逗号，已按小数点读取。</translation>
    </message>
    <message>
        <source>Channel %1 has no usable range; its values are shown uncalibrated.</source>
        <translation>通道 %1 没有可用量程，数值未经校准。</translation>
    </message>
    <message>
        <source>the number of samples of channel %1 is unreadable</source>
        <translation>无法读取通道 %1 的采样点数</translation>
    </message>
    <message>
        <source>it has signals, but its records last 0 s</source>
        <translation>含有信号，但数据块时长为 0 秒</translation>
    </message>
    <message>
        <source>channel %1 is sampled faster than the limit of 100 kHz</source>
        <translation>通道 %1 的采样率超过 100 kHz 的上限</translation>
    </message>
    <message>
        <source>The label %1 is repeated; the later channel is called %2.</source>
        <translation>标签 %1 重复，后一通道命名为 %2。</translation>
    </message>
    <message>
        <source>Channel %1 has no samples and is left out.</source>
        <translation>通道 %1 没有采样点，已略去。</translation>
    </message>
    <message>
        <source>its records are empty, or larger than the limit of 4 GiB</source>
        <translation>数据块为空，或超过 4 GiB 的上限</translation>
    </message>
    <message>
        <source>The file is %1 but calls itself %2.</source>
        <translation>文件实为 %1，却标记为 %2。</translation>
    </message>
    <message>
        <source>The file calls itself %1 but has no annotation signal.</source>
        <translation>文件标记为 %1，但没有注释信号。</translation>
    </message>
    <message>
        <source>The file has an annotation signal but is not marked EDF+; its annotations were read.</source>
        <translation>文件含注释信号但未标记为 EDF+，注释已读取。</translation>
    </message>
    <message>
        <source>it is not an EDF or BDF file</source>
        <translation>不是 EDF 或 BDF 文件</translation>
    </message>
    <message>
        <source>its EDF header is cut short or names no signals</source>
        <translation>EDF 文件头不完整或未列出信号</translation>
    </message>
    <message>
        <source>it has more than the limit of %1 signals</source>
        <translation>超过 %1 路信号的上限</translation>
    </message>
    <message>
        <source>its EDF header is cut short</source>
        <translation>EDF 文件头不完整</translation>
    </message>
    <message>
        <source>The header misstates its own size; the number of signals gives it.</source>
        <translation>文件头所记大小有误，已按信号数推算。</translation>
    </message>
    <message>
        <source>The header has characters outside printable ASCII.</source>
        <translation>文件头含有可打印 ASCII 以外的字符。</translation>
    </message>
    <message>
        <source>the duration of its records is unreadable, or over the limit of 14 days</source>
        <translation>数据块时长无法读取，或超过 14 天的上限</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>%1 cannot be subtracted from %2, since their units (%3 and %4) do not convert</source>
        <translation>无法从 %2 中减去 %1，因为单位（%3 与 %4）不能换算</translation>
    </message>
    <message>
        <source>it has no channel %1, nor two channels to derive it from. Its channels: %2</source>
        <translation>没有通道 %1，也没有可推导出它的两个通道。现有通道：%2</translation>
    </message>
    <message>
        <source>no channel is labelled as EEG. Choose one yourself, if one is. Its channels: %1</source>
        <translation>没有标记为脑电的通道；如有请自行选择。现有通道：%1</translation>
    </message>
    <message>
        <source>it lasts %1 s, which is shorter than one epoch of 30 s</source>
        <translation>时长 %1 秒，不足一帧（30 秒）</translation>
    </message>
    <message>
        <source>%1 is sampled at %2 Hz, too slowly to be analysed as EEG</source>
        <translation>%1 的采样率为 %2 Hz，过低，无法按脑电分析</translation>
    </message>
    <message>
        <source>%1 is sampled at %2 Hz. The analysis expects 100 Hz or more, so doubt its results.</source>
        <translation>%1 的采样率为 %2 Hz。分析需要 100 Hz 以上，结果存疑。</translation>
    </message>
    <message>
        <source>%1 is not labelled as EEG. If it is none, the results mean nothing.</source>
        <translation>%1 未标记为脑电；若不是脑电，结果没有意义。</translation>
    </message>
    <message>
        <source>%1 is not calibrated in µV, so powers and amplitudes are in its own unit.</source>
        <translation>%1 未按 µV 校准，功率和波幅使用其自身单位。</translation>
    </message>
    <message>
        <source>%1 (%2 is shown instead)</source>
        <translation>%1（改用 %2）</translation>
    </message>
    <message>
        <source>chin EMG</source>
        <translation>颏肌电</translation>
    </message>
    <message>
        <source>ECG</source>
        <translation>心电</translation>
    </message>
    <message>
        <source>leg EMG</source>
        <translation>腿部肌电</translation>
    </message>
    <message>
        <source>airflow</source>
        <translation>气流</translation>
    </message>
    <message>
        <source>effort</source>
        <translation>呼吸努力</translation>
    </message>
    <message>
        <source>%1 (no channel %2)</source>
        <translation>%1（无通道 %2）</translation>
    </message>
    <message>
        <source>it is not a file</source>
        <translation>不是文件</translation>
    </message>
    <message>
        <source>it spans more than the limit of 14 days</source>
        <translation>时间跨度超过 14 天的上限</translation>
    </message>
    <message>
        <source>it has more than the limit of %1 records</source>
        <translation>超过 %1 个数据块的上限</translation>
    </message>
    <message>
        <source>The header says %1 records, but the file holds %2 whole ones; those were read.</source>
        <translation>文件头记为 %1 个数据块，实有 %2 个完整数据块，已读取这些。</translation>
    </message>
    <message>
        <source>Bytes after the last record were ignored: %1.</source>
        <translation>最后一个数据块之后被忽略的字节：%1。</translation>
    </message>
    <message>
        <source>The file holds no data.</source>
        <translation>文件不含数据。</translation>
    </message>
    <message>
        <source>a record&apos;s annotations are larger than the limit of 64 MiB</source>
        <translation>单个数据块的注释超过 64 MiB 的上限</translation>
    </message>
    <message>
        <source>Some annotations have no readable time and were left out.</source>
        <translation>部分注释的时间无法读取，已略去。</translation>
    </message>
    <message>
        <source>it has more than the limit of %1 annotations</source>
        <translation>超过 %1 条注释的上限</translation>
    </message>
    <message>
        <source>Some records have no time; each was put straight after the one before.</source>
        <translation>部分数据块没有时间，已紧接前一块放置。</translation>
    </message>
    <message>
        <source>The file calls itself continuous, but its time stamps have gaps; they were kept.</source>
        <translation>文件标记为连续，但时间戳有间断，已予保留。</translation>
    </message>
    <message>
        <source>Some records are stamped too early; each was put straight after the one before.</source>
        <translation>部分数据块的时间戳过早，已紧接前一块放置。</translation>
    </message>
    <message>
        <source>it has been cut short since it was opened</source>
        <translation>文件在打开后被截短</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no position mapping. Write it as 1=supine, 2=left or -45..45=supine, or write degrees.</source>
        <translation>“%1”不是体位对应关系。请写成 1=supine, 2=left、-45..45=supine 或 degrees。</translation>
    </message>
    <message>
        <source>Supine</source>
        <translation>仰卧</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左侧卧</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>右侧卧</translation>
    </message>
    <message>
        <source>Prone</source>
        <translation>俯卧</translation>
    </message>
    <message>
        <source>Upright</source>
        <translation>直立</translation>
    </message>
    <message>
        <source>Sleep</source>
        <translation>睡眠</translation>
    </message>
    <message>
        <source>Total recording time (min)</source>
        <translation>总记录时间（分钟）</translation>
    </message>
    <message>
        <source>Total sleep time (min)</source>
        <translation>总睡眠时间（分钟）</translation>
    </message>
    <message>
        <source>Sleep efficiency (%)</source>
        <translation>睡眠效率 (%)</translation>
    </message>
    <message>
        <source>Sleep latency (min)</source>
        <translation>睡眠潜伏期（分钟）</translation>
    </message>
    <message>
        <source>Latency to persistent sleep (min)</source>
        <translation>持续睡眠潜伏期（分钟）</translation>
    </message>
    <message>
        <source>R latency (min)</source>
        <translation>R 期潜伏期（分钟）</translation>
    </message>
    <message>
        <source>Wake after sleep onset (min)</source>
        <translation>入睡后清醒时间（分钟）</translation>
    </message>
    <message>
        <source>Unscored time (min)</source>
        <translation>未判读时间（分钟）</translation>
    </message>
    <message>
        <source>Awakenings</source>
        <translation>觉醒次数</translation>
    </message>
    <message>
        <source>Sleep cycles</source>
        <translation>睡眠周期数</translation>
    </message>
    <message>
        <source>Stages</source>
        <translation>分期</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>分钟</translation>
    </message>
    <message>
        <source>% of sleep</source>
        <translation>占睡眠 %</translation>
    </message>
    <message>
        <source>Median β</source>
        <translation>β 中位数</translation>
    </message>
    <message>
        <source>Apneas and hypopneas in sleep</source>
        <translation>睡眠中呼吸暂停和低通气次数</translation>
    </message>
    <message>
        <source>Breathing</source>
        <translation>呼吸</translation>
    </message>
    <message>
        <source>Apnea-hypopnea index, AHI (/h)</source>
        <translation>呼吸暂停低通气指数 AHI（次/时）</translation>
    </message>
    <message>
        <source>Apneas (/h)</source>
        <translation>呼吸暂停（次/时）</translation>
    </message>
    <message>
        <source>Obstructive apneas (/h)</source>
        <translation>阻塞型呼吸暂停（次/时）</translation>
    </message>
    <message>
        <source>Central apneas (/h)</source>
        <translation>中枢型呼吸暂停（次/时）</translation>
    </message>
    <message>
        <source>Mixed apneas (/h)</source>
        <translation>混合型呼吸暂停（次/时）</translation>
    </message>
    <message>
        <source>Hypopneas (/h)</source>
        <translation>低通气（次/时）</translation>
    </message>
    <message>
        <source>Respiratory disturbance index, RDI (/h)</source>
        <translation>呼吸紊乱指数 RDI（次/时）</translation>
    </message>
    <message>
        <source>Oxygen in sleep</source>
        <translation>睡眠期血氧</translation>
    </message>
    <message>
        <source>Desaturations as scored (/h)</source>
        <translation>已判读的氧减（次/时）</translation>
    </message>
    <message>
        <source>ODI at 3% (/h)</source>
        <translation>3% 氧减指数（次/时）</translation>
    </message>
    <message>
        <source>ODI at 4% (/h)</source>
        <translation>4% 氧减指数（次/时）</translation>
    </message>
    <message>
        <source>Mean SpO2 (%)</source>
        <translation>平均 SpO2 (%)</translation>
    </message>
    <message>
        <source>Time under 90% (min)</source>
        <translation>低于 90% 的时间（分钟）</translation>
    </message>
    <message>
        <source>Time under 88% (min)</source>
        <translation>低于 88% 的时间（分钟）</translation>
    </message>
    <message>
        <source>Arousals and limb movements</source>
        <translation>微觉醒与肢体运动</translation>
    </message>
    <message>
        <source>Arousal index (/h)</source>
        <translation>微觉醒指数（次/时）</translation>
    </message>
    <message>
        <source>Limb movement index (/h)</source>
        <translation>肢体运动指数（次/时）</translation>
    </message>
    <message>
        <source>PLMS index (/h)</source>
        <translation>周期性肢体运动指数（次/时）</translation>
    </message>
    <message>
        <source>PLMS arousal index (/h)</source>
        <translation>周期性肢体运动微觉醒指数（次/时）</translation>
    </message>
    <message>
        <source>Parts of the night</source>
        <translation>分段统计</translation>
    </message>
    <message>
        <source>Non-R</source>
        <translation>非 R 期</translation>
    </message>
    <message>
        <source>Not supine</source>
        <translation>非仰卧</translation>
    </message>
    <message>
        <source>Before PAP</source>
        <translation>PAP 治疗前</translation>
    </message>
    <message>
        <source>On PAP</source>
        <translation>PAP 治疗中</translation>
    </message>
    <message>
        <source>PAP pressure (cmH2O)</source>
        <translation>PAP 压力 (cmH2O)</translation>
    </message>
    <message>
        <source>R (min)</source>
        <translation>R 期（分钟）</translation>
    </message>
    <message>
        <source>Supine (min)</source>
        <translation>仰卧（分钟）</translation>
    </message>
    <message>
        <source>Lowest SpO2 (%)</source>
        <translation>最低 SpO2 (%)</translation>
    </message>
    <message>
        <source>Sleep (min)</source>
        <translation>睡眠（分钟）</translation>
    </message>
    <message>
        <source>Arousals (/h)</source>
        <translation>微觉醒（次/时）</translation>
    </message>
    <message>
        <source>The position channel has no mapping for its values, so position is not reported.</source>
        <translation>体位通道的数值没有对应关系，因此不报告体位。</translation>
    </message>
    <message>
        <source>This night is synthetic. It shows the program and describes no person.</source>
        <translation>本记录为合成数据，仅用于演示，不对应任何人。</translation>
    </message>
    <message>
        <source>Stages that a model proposed and no person has reviewed: %1.</source>
        <translation>由模型提出且未经人工审核的分期：%1。</translation>
    </message>
    <message>
        <source>Lights off is not marked, so the figures start with the scoring.</source>
        <translation>未标记关灯，各项数据从判读起点算起。</translation>
    </message>
    <message>
        <source>Lights on is not marked, so the figures end with the scoring.</source>
        <translation>未标记开灯，各项数据算至判读终点。</translation>
    </message>
    <message>
        <source>Hypopnea rule: a 4% desaturation.</source>
        <translation>低通气标准：氧减 4%。</translation>
    </message>
    <message>
        <source>Hypopnea rule: a 3% desaturation or an arousal.</source>
        <translation>低通气标准：氧减 3% 或伴微觉醒。</translation>
    </message>
    <message>
        <source>Amended: %1</source>
        <translation>修订原因：%1</translation>
    </message>
    <message>
        <source>not scored</source>
        <translation>未判读</translation>
    </message>
    <message>
        <source>All remaining proposals accepted in bulk: %1</source>
        <translation>批量接受其余全部建议：%1</translation>
    </message>
    <message>
        <source>Epochs %1 to %2 relabelled</source>
        <translation>第 %1 至 %2 帧已重新标记</translation>
    </message>
    <message>
        <source>Epoch %1: %2 accepted</source>
        <translation>第 %1 帧：已接受 %2</translation>
    </message>
    <message>
        <source>Epoch %1: %2 → %3</source>
        <translation>第 %1 帧：%2 → %3</translation>
    </message>
    <message>
        <source>Events proposed by rule</source>
        <translation>已按规则提出事件</translation>
    </message>
    <message>
        <source>Events imported</source>
        <translation>已导入事件</translation>
    </message>
    <message>
        <source>Epoch %1: %2 changed</source>
        <translation>第 %1 帧：已更改%2</translation>
    </message>
    <message>
        <source>Epoch %1: %2 added</source>
        <translation>第 %1 帧：已添加%2</translation>
    </message>
    <message>
        <source>Epoch %1: %2 deleted</source>
        <translation>第 %1 帧：已删除%2</translation>
    </message>
    <message>
        <source>Epoch %1: %2 rejected</source>
        <translation>第 %1 帧：已拒绝%2</translation>
    </message>
    <message>
        <source>Scoring options changed</source>
        <translation>判读选项已更改</translation>
    </message>
    <message>
        <source>Undone: %1</source>
        <translation>已撤销：%1</translation>
    </message>
    <message>
        <source>Redone: %1</source>
        <translation>已重做：%1</translation>
    </message>
    <message>
        <source>Arousal</source>
        <translation>微觉醒</translation>
    </message>
    <message>
        <source>Obstructive apnea</source>
        <translation>阻塞型呼吸暂停</translation>
    </message>
    <message>
        <source>Central apnea</source>
        <translation>中枢型呼吸暂停</translation>
    </message>
    <message>
        <source>Mixed apnea</source>
        <translation>混合型呼吸暂停</translation>
    </message>
    <message>
        <source>Apnea</source>
        <translation>呼吸暂停</translation>
    </message>
    <message>
        <source>Hypopnea</source>
        <translation>低通气</translation>
    </message>
    <message>
        <source>RERA</source>
        <translation>呼吸努力相关微觉醒</translation>
    </message>
    <message>
        <source>Desaturation</source>
        <translation>氧减</translation>
    </message>
    <message>
        <source>Limb movement</source>
        <translation>肢体运动</translation>
    </message>
    <message>
        <source>Signal artefact</source>
        <translation>信号伪迹</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Bookmark</source>
        <translation>书签</translation>
    </message>
    <message>
        <source>Lights off</source>
        <translation>关灯</translation>
    </message>
    <message>
        <source>Lights on</source>
        <translation>开灯</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>体位</translation>
    </message>
    <message>
        <source>PAP pressure</source>
        <translation>PAP 压力</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>其他</translation>
    </message>
    <message>
        <source>Arousals</source>
        <translation>微觉醒</translation>
    </message>
    <message>
        <source>Breathing events</source>
        <translation>呼吸事件</translation>
    </message>
    <message>
        <source>Desaturations</source>
        <translation>氧减</translation>
    </message>
    <message>
        <source>Limb movements</source>
        <translation>肢体运动</translation>
    </message>
    <message>
        <source>The fit range must start at 0.25 Hz or above, the lowest frequency of the spectrum.</source>
        <translation>拟合范围的起点不得低于频谱的最低频率 0.25 Hz。</translation>
    </message>
    <message>
        <source>The fit range must end at least 2 Hz above its start.</source>
        <translation>拟合范围的终点须比起点至少高 2 Hz。</translation>
    </message>
    <message>
        <source>The fit range must end at or below %1 Hz, half the lead&apos;s sampling rate.</source>
        <translation>拟合范围的终点不得高于 %1 Hz，即导联采样率的一半。</translation>
    </message>
    <message>
        <source>The fit range must end at or below the limit of 250 Hz.</source>
        <translation>拟合范围的终点不得高于 250 Hz 的上限。</translation>
    </message>
    <message>
        <source>The number of peaks must be from 0 to 20.</source>
        <translation>峰的个数须在 0 到 20 之间。</translation>
    </message>
    <message>
        <source>The least peak width must be above 0 and below the greatest.</source>
        <translation>最小峰宽须大于 0 且小于最大峰宽。</translation>
    </message>
    <message>
        <source>The peak thresholds cannot be negative.</source>
        <translation>峰阈值不能为负。</translation>
    </message>
    <message>
        <source>The fit range of %1-%2 Hz reaches past the recorder&apos;s filter (%3), which bends β.</source>
        <translation>%1–%2 Hz 的拟合范围超出记录仪的滤波范围（%3），会使 β 产生偏差。</translation>
    </message>
    <message>
        <source>This head has no attention. Those that have are ra, transformer, rgflow and hmha.</source>
        <translation>此时序头没有注意力。具有注意力的是 ra、transformer、rgflow 和 hmha。</translation>
    </message>
    <message>
        <source>layer %1, stream %2, heads 1 to %3</source>
        <translation>第 %1 层，%2 流，注意力头 1 至 %3</translation>
    </message>
    <message>
        <source>This model has no such attention. It has: %1.</source>
        <translation>此模型没有该注意力。它具有：%1。</translation>
    </message>
    <message>
        <source>this model cannot be used: %1</source>
        <translation>此模型无法使用：%1</translation>
    </message>
    <message>
        <source>this model cannot be used: its provenance is damaged</source>
        <translation>此模型无法使用：来源信息已损坏</translation>
    </message>
    <message>
        <source>There is no head &apos;%1&apos;. Choose from %2.</source>
        <translation>没有时序头“%1”。可选：%2。</translation>
    </message>
    <message>
        <source>it holds the head %1, not %2</source>
        <translation>其时序头为 %1，而非 %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a stage</source>
        <translation>“%1”不是分期</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no value for %2</source>
        <translation>“%1”不是 %2 的有效值</translation>
    </message>
    <message>
        <source>it has no column %1</source>
        <translation>缺少 %1 列</translation>
    </message>
    <message>
        <source>it needs the columns subject, epoch and stage, and at least one row</source>
        <translation>需要 subject、epoch 和 stage 列，且至少一行</translation>
    </message>
    <message>
        <source>the epoch numbers must rise, within 14 days</source>
        <translation>帧号须递增，且在 14 天以内</translation>
    </message>
    <message>
        <source>a table holds one night of one subject</source>
        <translation>一张表只能包含一名受试者的一夜</translation>
    </message>
    <message>
        <source>The kernel needs at least two epochs of good signal.</source>
        <translation>计算核至少需要两帧良好信号。</translation>
    </message>
    <message>
        <source>Resuming after pass %1</source>
        <translation>从第 %1 轮之后继续</translation>
    </message>
    <message>
        <source>Pass %1 of %2: loss %3, validation accuracy %4</source>
        <translation>第 %1 轮，共 %2 轮：损失 %3，验证准确率 %4</translation>
    </message>
    <message>
        <source>the GPU ran out of memory. Choose the CPU instead (--device cpu)</source>
        <translation>GPU 显存不足。请改用 CPU（--device cpu）</translation>
    </message>
    <message>
        <source>it cannot be started: %1</source>
        <translation>无法启动：%1</translation>
    </message>
    <message>
        <source>nightscore-nn stopped before it answered</source>
        <translation>nightscore-nn 在应答前已停止</translation>
    </message>
    <message>
        <source>good</source>
        <translation>良好</translation>
    </message>
    <message>
        <source>gap</source>
        <translation>间断</translation>
    </message>
    <message>
        <source>flat</source>
        <translation>平直</translation>
    </message>
    <message>
        <source>clipped</source>
        <translation>削顶</translation>
    </message>
    <message>
        <source>disconnected</source>
        <translation>电极脱落</translation>
    </message>
    <message>
        <source>hum</source>
        <translation>工频干扰</translation>
    </message>
    <message>
        <source>Epochs of %1 that were left out: %2.</source>
        <translation>%1 中被略去的帧：%2。</translation>
    </message>
    <message>
        <source>%1 does not look like EEG, so it was not staged.</source>
        <translation>%1 看起来不是脑电，未作分期。</translation>
    </message>
    <message>
        <source>Staging on the CPU: %1</source>
        <translation>使用 CPU 分期：%1</translation>
    </message>
    <message>
        <source>a stored proposal is damaged</source>
        <translation>已保存的建议已损坏</translation>
    </message>
    <message>
        <source>Spectra</source>
        <translation>频谱</translation>
    </message>
    <message>
        <source>Staging</source>
        <translation>正在分期</translation>
    </message>
    <message>
        <source>No stages were proposed, and you can score by hand. %1</source>
        <translation>未能提出分期，可继续手动判读。%1</translation>
    </message>
    <message>
        <source>Proposing events</source>
        <translation>正在检测事件</translation>
    </message>
    <message>
        <source>Proposed events: %1. Near misses: %2.</source>
        <translation>建议事件：%1。临界事件：%2。</translation>
    </message>
    <message>
        <source>A shard is I/N, with I from 1 to N, not %1.</source>
        <translation>分片应写成 I/N，I 取 1 到 N，而不是 %1。</translation>
    </message>
    <message>
        <source>it holds no EDF or BDF file</source>
        <translation>不含 EDF 或 BDF 文件</translation>
    </message>
    <message>
        <source>the folder cannot be written</source>
        <translation>无法写入该文件夹</translation>
    </message>
    <message>
        <source>it holds no summary of a shard</source>
        <translation>不含分片的汇总表</translation>
    </message>
    <message>
        <source>it holds summaries of different splits. Remove the older ones</source>
        <translation>含有不同分片方式的汇总表，请删除较旧的</translation>
    </message>
    <message>
        <source>its columns are not those of a summary</source>
        <translation>各列与汇总表不符</translation>
    </message>
    <message>
        <source>it holds annotations and no signals</source>
        <translation>只有注释，没有信号</translation>
    </message>
    <message>
        <source>it is not the recording of this case</source>
        <translation>不是此病例的记录</translation>
    </message>
    <message>
        <source>Oxygen and position are left out. %1</source>
        <translation>已略去血氧和体位。%1</translation>
    </message>
    <message>
        <source>Left out: %1</source>
        <translation>已略去：%1</translation>
    </message>
    <message>
        <source>Staging with %1…</source>
        <translation>正在用 %1 分期…</translation>
    </message>
    <message>
        <source>This scoring is signed and locked. Choose Scoring &gt; Amend to change it.</source>
        <translation>此判读已签署并锁定。如需更改，请选择“判读 &gt; 修订”。</translation>
    </message>
    <message>
        <source>Some edits are not saved yet, so this scoring must stay open.</source>
        <translation>部分更改尚未保存，此判读须保持打开。</translation>
    </message>
    <message>
        <source>Another program changed scoring #%1. Your work goes on as scoring #%2, and both are kept.</source>
        <translation>其他程序更改了判读 #%1。您的工作转为判读 #%2 继续，两者均已保留。</translation>
    </message>
    <message>
        <source>There is no difference to step to. Choose what to compare in Inspect.</source>
        <translation>没有可跳转的差异。请在“分析”中选择比较对象。</translation>
    </message>
    <message>
        <source>No backup was made. %1</source>
        <translation>未能备份。%1</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>正在打开</translation>
    </message>
    <message>
        <source>it holds annotations and no signals. Open the recording, and import this file as its scoring</source>
        <translation>只有注释，没有信号。请先打开记录，再将此文件作为判读导入</translation>
    </message>
    <message>
        <source>Making the synthetic night</source>
        <translation>正在生成合成记录</translation>
    </message>
    <message>
        <source>The backup was restored. What it replaced is kept as %1.</source>
        <translation>备份已恢复。被替换的数据保存为 %1。</translation>
    </message>
    <message>
        <source>Adapting needs at least %1 subjects and %2 reviewed epochs. Found: %3 subjects and %4 epochs.</source>
        <translation>适配至少需要 %1 名受试者和 %2 个已审核帧。现有 %3 名受试者、%4 帧。</translation>
    </message>
    <message>
        <source>On %1 held-out subjects, κ went from %2 to %3, and accuracy from %4% to %5%.</source>
        <translation>在 %1 名留出受试者上，κ 由 %2 变为 %3，准确率由 %4% 变为 %5%。</translation>
    </message>
    <message>
        <source>The adapted model is recommended.</source>
        <translation>建议使用适配后的模型。</translation>
    </message>
    <message>
        <source>The adapted model is no better: keep the one you have.</source>
        <translation>适配后的模型并未更好，请保留现有模型。</translation>
    </message>
    <message>
        <source>A smoother has nothing to learn. Choose a trained head.</source>
        <translation>平滑器无需学习。请选择经过训练的时序头。</translation>
    </message>
    <message>
        <source>The model has already learned from some of the held-out subjects, which flatters it.</source>
        <translation>模型已学习过部分留出受试者，其成绩会偏高。</translation>
    </message>
    <message>
        <source>a shipped model is never replaced. Choose another name</source>
        <translation>随附模型绝不会被替换。请另选文件名</translation>
    </message>
    <message>
        <source>The estimate needs 100 epochs with a good fit; these recordings have %1.</source>
        <translation>估计需要 100 个拟合良好的帧，这些记录只有 %1 个。</translation>
    </message>
    <message>
        <source>it has no scored epoch with a usable signal</source>
        <translation>没有信号可用的已判读帧</translation>
    </message>
    <message>
        <source>there is no feature table, and no recording with a scoring beside it</source>
        <translation>没有特征表，也没有附带判读的记录</translation>
    </message>
    <message>
        <source>there is no recording with a scoring beside it, which this encoder needs</source>
        <translation>没有此编码器所需的、附带判读的记录</translation>
    </message>
    <message>
        <source>Temporal heads</source>
        <translation>时序头</translation>
    </message>
    <message>
        <source>RG-Flow and its controls</source>
        <translation>RG-Flow 及其对照</translation>
    </message>
    <message>
        <source>RG-Flow by training epochs per subject</source>
        <translation>RG-Flow：每名受试者的训练帧数</translation>
    </message>
    <message>
        <source>Random attention by window length</source>
        <translation>随机注意力：窗口长度</translation>
    </message>
    <message>
        <source>Random attention by projection width</source>
        <translation>随机注意力：投影宽度</translation>
    </message>
    <message>
        <source>Random attention by distribution</source>
        <translation>随机注意力：抽样分布</translation>
    </message>
    <message>
        <source>%1: %2, seed %3</source>
        <translation>%1：%2，随机种子 %3</translation>
    </message>
    <message>
        <source>it is not a folder that can be read</source>
        <translation>不是可读取的文件夹</translation>
    </message>
    <message>
        <source>it needs the columns recording and subject</source>
        <translation>需要 recording 和 subject 列</translation>
    </message>
    <message>
        <source>this recording already has another subject</source>
        <translation>此记录已属于另一名受试者</translation>
    </message>
    <message>
        <source>The subject pattern is not valid: %1</source>
        <translation>受试者匹配模式无效：%1</translation>
    </message>
    <message>
        <source>the subject table or pattern gives it no subject</source>
        <translation>受试者表或匹配模式未给出受试者</translation>
    </message>
    <message>
        <source>%1 has no scoring beside it, and is left out.</source>
        <translation>%1 旁没有判读，已略去。</translation>
    </message>
    <message>
        <source>Training needs at least two subjects: one to learn from and one to validate on.</source>
        <translation>训练至少需要两名受试者：一名用于学习，一名用于验证。</translation>
    </message>
    <message>
        <source>it cannot be written, or the same training is already running</source>
        <translation>无法写入，或相同的训练正在运行</translation>
    </message>
    <message>
        <source>Trained on the CPU: %1</source>
        <translation>使用 CPU 训练：%1</translation>
    </message>
    <message>
        <source>%1 subjects cannot be split into %2 folds.</source>
        <translation>%1 名受试者无法分为 %2 折。</translation>
    </message>
    <message>
        <source>Fold %1 of %2</source>
        <translation>第 %1 折，共 %2 折</translation>
    </message>
    <message>
        <source>it is the model that adapting starts from. Choose another name</source>
        <translation>这是适配所用的原模型。请另选文件名</translation>
    </message>
    <message>
        <source>Adapt to my lab</source>
        <translation>适配本实验室</translation>
    </message>
    <message>
        <source>Start…</source>
        <translation>开始…</translation>
    </message>
    <message>
        <source>A copy of the chosen model learns from the epochs that people have reviewed or imported in your cases, never from proposals accepted in bulk. A third of the patients are held out to compare the two models. You can go on working meanwhile.</source>
        <translation>所选模型的副本将学习病例中经人工审核或导入的帧，绝不使用批量接受的建议。三分之一的患者留作比较两个模型。期间可继续工作。</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Adapting</source>
        <translation>正在适配</translation>
    </message>
    <message>
        <source>Use it</source>
        <translation>使用</translation>
    </message>
    <message>
        <source>Synthetic night</source>
        <translation>合成记录</translation>
    </message>
    <message>
        <source>Patient</source>
        <translation>患者</translation>
    </message>
    <message>
        <source>ID</source>
        <translation>编号</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Recording</source>
        <translation>记录</translation>
    </message>
    <message>
        <source>Scorer</source>
        <translation>判读者</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>%1 is no longer there. Its scorings are safe.</source>
        <translation>%1 已不在原处。其判读完好无损。</translation>
    </message>
    <message>
        <source>Find the recording…</source>
        <translation>查找记录…</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Add a folder…</source>
        <translation>添加文件夹…</translation>
    </message>
    <message>
        <source>Stage in a queue</source>
        <translation>排队分期</translation>
    </message>
    <message>
        <source>Table of parameters…</source>
        <translation>参数表…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>删除…</translation>
    </message>
    <message>
        <source>Cases: %1</source>
        <translation>病例：%1</translation>
    </message>
    <message>
        <source>%1: %2 done, %3 failed.</source>
        <translation>%1：完成 %2，失败 %3。</translation>
    </message>
    <message>
        <source>Adding cases</source>
        <translation>添加病例</translation>
    </message>
    <message>
        <source>Staging cases</source>
        <translation>病例分期</translation>
    </message>
    <message>
        <source>Leave out patient details and dates</source>
        <translation>略去患者信息和日期</translation>
    </message>
    <message>
        <source>Erase this case with all its scorings and their history? The recording is not touched.</source>
        <translation>清除此病例及其全部判读和历史？记录文件不受影响。</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>The case is erased, and no rotating backup holds it.</source>
        <translation>病例已清除，轮换备份中也没有它。</translation>
    </message>
    <message>
        <source>The case is erased. These backups still hold it:</source>
        <translation>病例已清除。以下备份仍含有它：</translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>病例</translation>
    </message>
    <message>
        <source>Export the scoring</source>
        <translation>导出判读</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>A picture of the night</source>
        <translation>整夜趋势图</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Import a scoring</source>
        <translation>导入判读</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>As the file says</source>
        <translation>按文件所述</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>The file gives stages as bare numbers, and systems disagree on them. Choose its code table above.</source>
        <translation>文件以纯数字表示分期，其含义因系统而异。请在上方选择代码表。</translation>
    </message>
    <message>
        <source>Format: %1. Epochs: %2. Events: %3.</source>
        <translation>格式：%1。帧：%2。事件：%3。</translation>
    </message>
    <message>
        <source>Code table</source>
        <translation>代码表</translation>
    </message>
    <message>
        <source>I have checked that it belongs to this night</source>
        <translation>我已确认它属于本次记录</translation>
    </message>
    <message>
        <source>Scorings of this case</source>
        <translation>本病例的判读</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>判读</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Sign the scoring</source>
        <translation>签署判读</translation>
    </message>
    <message>
        <source>Sign</source>
        <translation>签署</translation>
    </message>
    <message>
        <source>Signing locks this scoring. A later change needs an amendment with a reason.</source>
        <translation>签署后此判读将锁定。此后的更改须通过修订并说明原因。</translation>
    </message>
    <message>
        <source>Proposals that will be accepted unseen, and logged as such: %1.</source>
        <translation>将未经查看即接受并如实记入日志的建议：%1。</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>您的姓名</translation>
    </message>
    <message>
        <source>Amend the scoring</source>
        <translation>修订判读</translation>
    </message>
    <message>
        <source>This version is kept as it is. You go on in a new one, whose report gives the reason.</source>
        <translation>此版本保持不变。您将在新版本中继续，其报告会注明原因。</translation>
    </message>
    <message>
        <source>An amendment needs a reason.</source>
        <translation>修订需要说明原因。</translation>
    </message>
    <message>
        <source>About %1 of them are expected to be wrong.</source>
        <translation>预计其中约 %1 个有误。</translation>
    </message>
    <message>
        <source>Accept all</source>
        <translation>全部接受</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>另存为</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>正在保存</translation>
    </message>
    <message>
        <source>%1 is the key of both &quot;%2&quot; and &quot;%3&quot;.</source>
        <translation>%1 同时是“%2”和“%3”的按键。</translation>
    </message>
    <message>
        <source>Agreement</source>
        <translation>一致性</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>比较对象</translation>
    </message>
    <message>
        <source>Keep the consensus as a new scoring</source>
        <translation>将共识保存为新判读</translation>
    </message>
    <message>
        <source>Agreement needs two scorings. Import another, or start a new one from the Scoring menu.</source>
        <translation>一致性分析需要两份判读。请再导入一份，或从“判读”菜单新建。</translation>
    </message>
    <message>
        <source>Marks show where a scoring differs from the reference. Select a row for its confusion matrix, which has the reference&apos;s stages as rows.</source>
        <translation>标记处为判读与参考不同之处。选择一行可查看其混淆矩阵，矩阵各行为参考的分期。</translation>
    </message>
    <message>
        <source>Consensus</source>
        <translation>共识</translation>
    </message>
    <message>
        <source>%1: missed by %2</source>
        <translation>%1：%2 漏判</translation>
    </message>
    <message>
        <source>%1: extra in %2</source>
        <translation>%1：%2 多判</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>参考</translation>
    </message>
    <message>
        <source>Step through</source>
        <translation>逐个查看</translation>
    </message>
    <message>
        <source>Hypnograms</source>
        <translation>睡眠结构图</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>准确率</translation>
    </message>
    <message>
        <source>Matched</source>
        <translation>匹配</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>漏判</translation>
    </message>
    <message>
        <source>Extra</source>
        <translation>多判</translation>
    </message>
    <message>
        <source>Confusion matrix</source>
        <translation>混淆矩阵</translation>
    </message>
    <message>
        <source>Attention</source>
        <translation>注意力</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>The wheel zooms, a drag pans, and a click opens the epoch&apos;s signals.</source>
        <translation>滚轮缩放，拖动平移，单击打开该帧的信号。</translation>
    </message>
    <message>
        <source>random</source>
        <translation>随机</translation>
    </message>
    <message>
        <source>ordinary</source>
        <translation>常规</translation>
    </message>
    <message>
        <source>scale stream</source>
        <translation>尺度流</translation>
    </message>
    <message>
        <source>within segments</source>
        <translation>段内</translation>
    </message>
    <message>
        <source>over the night</source>
        <translation>整夜</translation>
    </message>
    <message>
        <source>mean</source>
        <translation>平均</translation>
    </message>
    <message>
        <source>The head %1 has no attention.</source>
        <translation>时序头 %1 没有注意力。</translation>
    </message>
    <message>
        <source>Each column shows which epochs %1 drew on to stage that epoch from %2, and sums to 1.</source>
        <translation>每一列显示 %1 依据 %2 为该帧分期时参考了哪些帧，其和为 1。</translation>
    </message>
    <message>
        <source>These weights come from a random draw. They are no learned reason.</source>
        <translation>这些权重来自随机抽样，并非学习所得的依据。</translation>
    </message>
    <message>
        <source>Epochs before and after</source>
        <translation>前后帧数</translation>
    </message>
    <message>
        <source>Epoch drawn on</source>
        <translation>所参考的帧</translation>
    </message>
    <message>
        <source>Epoch %1 (%2) drew on epoch %3 (%4) with weight %5</source>
        <translation>第 %1 帧（%2）参考第 %3 帧（%4），权重 %5</translation>
    </message>
    <message>
        <source>Head</source>
        <translation>时序头</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>层</translation>
    </message>
    <message>
        <source>Attention head</source>
        <translation>注意力头</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Offset from the diagonal</source>
        <translation>相对对角线的偏移</translation>
    </message>
    <message>
        <source>Absolute epochs</source>
        <translation>绝对帧号</translation>
    </message>
    <message>
        <source>Epoch</source>
        <translation>帧</translation>
    </message>
    <message>
        <source>β and γ</source>
        <translation>β 与 γ</translation>
    </message>
    <message>
        <source>measured</source>
        <translation>实测</translation>
    </message>
    <message>
        <source>poor fit</source>
        <translation>拟合不佳</translation>
    </message>
    <message>
        <source>predicted</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>β is the slope of the spectrum&apos;s aperiodic part. rgflow learns a scale exponent γ for each epoch, and predicts β from γ alone. Boxes show the quartiles, and whiskers 5% to 95%.</source>
        <translation>β 是频谱非周期成分的斜率。rgflow 为每帧学习尺度指数 γ，并仅由 γ 预测 β。箱体为四分位数，须线为 5% 至 95%。</translation>
    </message>
    <message>
        <source>Measured β</source>
        <translation>实测 β</translation>
    </message>
    <message>
        <source>Entropy gate</source>
        <translation>熵门控</translation>
    </message>
    <message>
        <source>Gate</source>
        <translation>门控</translation>
    </message>
    <message>
        <source>Predicted β</source>
        <translation>预测 β</translation>
    </message>
    <message>
        <source>γ by stage</source>
        <translation>各期的 γ</translation>
    </message>
    <message>
        <source>Predicted against measured β</source>
        <translation>预测 β 对实测 β</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Numbers as CSV…</source>
        <translation>数据（CSV）…</translation>
    </message>
    <message>
        <source>Picture: %1…</source>
        <translation>图片：%1…</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>上一个</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一个</translation>
    </message>
    <message>
        <source>Show signals</source>
        <translation>查看信号</translation>
    </message>
    <message>
        <source>Inspect</source>
        <translation>分析</translation>
    </message>
    <message>
        <source>Random attention</source>
        <translation>随机注意力</translation>
    </message>
    <message>
        <source>Mean kernel over 256 draws</source>
        <translation>256 次抽样的平均核</translation>
    </message>
    <message>
        <source>Two-term fit</source>
        <translation>两项拟合</translation>
    </message>
    <message>
        <source>Over many draws they act as a plain average of the window (C0) plus a pull towards similar epochs (C1). Change the draw to see how little depends on it.</source>
        <translation>多次抽样后，其作用相当于窗口内的简单平均（C0）加上向相似帧靠拢（C1）。更换抽样即可看出结果受其影响很小。</translation>
    </message>
    <message>
        <source>Around the cursor:  C0 = %1,  C1 = %2,  R² = %3</source>
        <translation>光标附近：C0 = %1，C1 = %2，R² = %3</translation>
    </message>
    <message>
        <source>Window (epochs)</source>
        <translation>窗口（帧）</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>抽样</translation>
    </message>
    <message>
        <source>Smoothing</source>
        <translation>平滑</translation>
    </message>
    <message>
        <source>Heads and smoothers</source>
        <translation>时序头与平滑器</translation>
    </message>
    <message>
        <source>Marks show the epochs that a head stages otherwise than none does: blue where that fixed an epoch that you reviewed, orange where it broke one, and grey otherwise.</source>
        <translation>标记处为时序头与 none 分期不同的帧：蓝色表示改对了已审核的帧，橙色表示改错，其余为灰色。</translation>
    </message>
    <message>
        <source>Reviewed</source>
        <translation>已审核</translation>
    </message>
    <message>
        <source>Epoch %1: %2 alone, %3 by %4, and %5 as reviewed</source>
        <translation>第 %1 帧：单帧为 %2，%4 为 %3，审核为 %5</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>改变</translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation>改对</translation>
    </message>
    <message>
        <source>Broken</source>
        <translation>改错</translation>
    </message>
    <message>
        <source>Transitions</source>
        <translation>分期转换</translation>
    </message>
    <message>
        <source>One-epoch bouts</source>
        <translation>单帧片段</translation>
    </message>
    <message>
        <source>Brief awakenings</source>
        <translation>短暂觉醒</translation>
    </message>
    <message>
        <source>Awakenings lost</source>
        <translation>丢失的觉醒</translation>
    </message>
    <message>
        <source>Real ones lost</source>
        <translation>丢失的真实觉醒</translation>
    </message>
    <message>
        <source>Counts</source>
        <translation>计数</translation>
    </message>
    <message>
        <source>Spectrum</source>
        <translation>频谱</translation>
    </message>
    <message>
        <source>Stage %1</source>
        <translation>%1 期</translation>
    </message>
    <message>
        <source>Fit the night</source>
        <translation>拟合整夜</translation>
    </message>
    <message>
        <source>Epoch %1. Drag over the hypnogram to select a range.</source>
        <translation>第 %1 帧。在睡眠结构图上拖动可选择范围。</translation>
    </message>
    <message>
        <source>The geometric mean of %1 epochs.</source>
        <translation>%1 帧的几何平均。</translation>
    </message>
    <message>
        <source>This epoch has no fit.</source>
        <translation>此帧没有拟合结果。</translation>
    </message>
    <message>
        <source>Density (%1/Hz)</source>
        <translation>功率谱密度 (%1/Hz)</translation>
    </message>
    <message>
        <source>aperiodic</source>
        <translation>非周期</translation>
    </message>
    <message>
        <source>with peaks</source>
        <translation>含峰</translation>
    </message>
    <message>
        <source>Offset %1</source>
        <translation>偏移 %1</translation>
    </message>
    <message>
        <source>Knee %1</source>
        <translation>拐点 %1</translation>
    </message>
    <message>
        <source>Peak at %1 Hz, %2 high, %3 Hz wide</source>
        <translation>峰 %1 Hz，高 %2，宽 %3 Hz</translation>
    </message>
    <message>
        <source>Selected epochs</source>
        <translation>所选帧</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>通道</translation>
    </message>
    <message>
        <source>Fit from (Hz)</source>
        <translation>拟合起点 (Hz)</translation>
    </message>
    <message>
        <source>Fit up to (Hz)</source>
        <translation>拟合终点 (Hz)</translation>
    </message>
    <message>
        <source>Most peaks</source>
        <translation>最多峰数</translation>
    </message>
    <message>
        <source>Narrowest peak (Hz)</source>
        <translation>最小峰宽 (Hz)</translation>
    </message>
    <message>
        <source>Widest peak (Hz)</source>
        <translation>最大峰宽 (Hz)</translation>
    </message>
    <message>
        <source>Lowest peak (log10)</source>
        <translation>最小峰高 (log10)</translation>
    </message>
    <message>
        <source>Peak threshold (SD)</source>
        <translation>峰阈值（标准差）</translation>
    </message>
    <message>
        <source>Fit a knee</source>
        <translation>拟合拐点</translation>
    </message>
    <message>
        <source>Frequency (Hz)</source>
        <translation>频率 (Hz)</translation>
    </message>
    <message>
        <source>Accuracy (%)</source>
        <translation>准确率 (%)</translation>
    </message>
    <message>
        <source>Near transitions</source>
        <translation>转换附近</translation>
    </message>
    <message>
        <source>Away from transitions</source>
        <translation>远离转换</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>置信度</translation>
    </message>
    <message>
        <source>%1: a picture&apos;s name must end in .png, .svg or .pdf</source>
        <translation>%1：图片文件名须以 .png、.svg 或 .pdf 结尾</translation>
    </message>
    <message>
        <source>Sleep study report</source>
        <translation>睡眠监测报告</translation>
    </message>
    <message>
        <source>Born %1</source>
        <translation>出生日期 %1</translation>
    </message>
    <message>
        <source>Sex %1</source>
        <translation>性别 %1</translation>
    </message>
    <message>
        <source>In bed from %1 to %2</source>
        <translation>卧床时间 %1 至 %2</translation>
    </message>
    <message>
        <source>Comments</source>
        <translation>意见</translation>
    </message>
    <message>
        <source>How it was scored</source>
        <translation>判读说明</translation>
    </message>
    <message>
        <source>Scored by: %1</source>
        <translation>判读者：%1</translation>
    </message>
    <message>
        <source>Stages proposed by the model: %1</source>
        <translation>提出分期的模型：%1</translation>
    </message>
    <message>
        <source>Not signed.</source>
        <translation>未签署。</translation>
    </message>
    <message>
        <source>Signed: %1</source>
        <translation>签署：%1</translation>
    </message>
    <message>
        <source>The night</source>
        <translation>整夜概览</translation>
    </message>
    <message>
        <source>No patient name</source>
        <translation>无患者姓名</translation>
    </message>
    <message>
        <source>ID %1</source>
        <translation>编号 %1</translation>
    </message>
    <message>
        <source>no date</source>
        <translation>无日期</translation>
    </message>
    <message>
        <source>Nightscore %1, not a medical device  ·  Page %2 of %3</source>
        <translation>Nightscore %1，非医疗器械  ·  第 %2 页，共 %3 页</translation>
    </message>
    <message>
        <source>DRAFT</source>
        <translation>草稿</translation>
    </message>
    <message>
        <source>not recorded</source>
        <translation>未记录</translation>
    </message>
    <message>
        <source>fitted</source>
        <translation>自适应</translation>
    </message>
    <message>
        <source>off</source>
        <translation>关</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>报告</translation>
    </message>
    <message>
        <source>Fully scored, so that the indices count:</source>
        <translation>已判读完毕，可计算指数：</translation>
    </message>
    <message>
        <source>Values of the position channel</source>
        <translation>体位通道的数值</translation>
    </message>
    <message>
        <source>The lab&apos;s heading</source>
        <translation>实验室抬头</translation>
    </message>
    <message>
        <source>Sign…</source>
        <translation>签署…</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>打印…</translation>
    </message>
    <message>
        <source>Hypopnea rule</source>
        <translation>低通气标准</translation>
    </message>
    <message>
        <source>3% or an arousal</source>
        <translation>3% 或微觉醒</translation>
    </message>
    <message>
        <source>Include β</source>
        <translation>包含 β</translation>
    </message>
    <message>
        <source>Proposal</source>
        <translation>建议</translation>
    </message>
    <message>
        <source>Hidden in blind scoring.</source>
        <translation>盲法判读时隐藏。</translation>
    </message>
    <message>
        <source>The night is not staged.</source>
        <translation>尚未分期。</translation>
    </message>
    <message>
        <source>No stage is proposed. Signal: %1</source>
        <translation>未提出分期。信号：%1</translation>
    </message>
    <message>
        <source>random, no learned reason</source>
        <translation>随机，非学习所得</translation>
    </message>
    <message>
        <source>Montage</source>
        <translation>导联组合</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>My montage</source>
        <translation>我的导联组合</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>下移</translation>
    </message>
    <message>
        <source>Colour…</source>
        <translation>颜色…</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Give the montage a name of its own.</source>
        <translation>请为导联组合另取名称。</translation>
    </message>
    <message>
        <source>%1: the high-pass must lie below the low-pass.</source>
        <translation>%1：高通频率须低于低通频率。</translation>
    </message>
    <message>
        <source>High-pass (Hz)</source>
        <translation>高通 (Hz)</translation>
    </message>
    <message>
        <source>Low-pass (Hz)</source>
        <translation>低通 (Hz)</translation>
    </message>
    <message>
        <source>Units per row</source>
        <translation>每行量程</translation>
    </message>
    <message>
        <source>Lower pane</source>
        <translation>下窗格</translation>
    </message>
    <message>
        <source>Negative up</source>
        <translation>负向朝上</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>near miss</source>
        <translation>临界</translation>
    </message>
    <message>
        <source>rejected</source>
        <translation>已拒绝</translation>
    </message>
    <message>
        <source>too short or too long for its rule</source>
        <translation>时长不符合判定标准</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Start (s)</source>
        <translation>开始（秒）</translation>
    </message>
    <message>
        <source>Duration (s)</source>
        <translation>时长（秒）</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文字</translation>
    </message>
    <message>
        <source>Give the pressure as a number, such as 8 or 12/8.</source>
        <translation>请以数字填写压力，如 8 或 12/8。</translation>
    </message>
    <message>
        <source>Go to</source>
        <translation>转到</translation>
    </message>
    <message>
        <source>Epoch or clock time</source>
        <translation>帧号或时刻</translation>
    </message>
    <message>
        <source>Give an epoch from 1 to %1, or a time within the recording such as 02:30.</source>
        <translation>请输入 1 到 %1 的帧号，或记录范围内的时刻，如 02:30。</translation>
    </message>
    <message>
        <source>Leads for staging</source>
        <translation>用于分期的导联</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>分期</translation>
    </message>
    <message>
        <source>Ticked leads are staged and combined. With none ticked, the usable EEG leads are chosen for you.</source>
        <translation>勾选的导联将分别分期后合并。若未勾选，则自动选择可用的脑电导联。</translation>
    </message>
    <message>
        <source>Or a derivation, such as C4-M1</source>
        <translation>或推导导联，如 C4-M1</translation>
    </message>
    <message>
        <source>reviewed</source>
        <translation>已审核</translation>
    </message>
    <message>
        <source>accepted in bulk</source>
        <translation>批量接受</translation>
    </message>
    <message>
        <source>imported</source>
        <translation>已导入</translation>
    </message>
    <message>
        <source>Not in this recording: %1</source>
        <translation>本记录缺少：%1</translation>
    </message>
    <message>
        <source>Epochs %1 to %2 selected</source>
        <translation>已选第 %1 至 %2 帧</translation>
    </message>
    <message>
        <source>Epoch %1 of %2</source>
        <translation>第 %1 帧，共 %2 帧</translation>
    </message>
    <message>
        <source>saving…</source>
        <translation>正在保存…</translation>
    </message>
    <message>
        <source>model: %1 %2</source>
        <translation>模型：%1 %2</translation>
    </message>
    <message>
        <source>slow waves %1%</source>
        <translation>慢波 %1%</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>Scored and proposed</source>
        <translation>已判读与待确认</translation>
    </message>
    <message>
        <source>Proposed</source>
        <translation>待确认</translation>
    </message>
    <message>
        <source>Near misses</source>
        <translation>临界事件</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>已拒绝</translation>
    </message>
    <message>
        <source>The file&apos;s annotations</source>
        <translation>文件自带的注释</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>更改</translation>
    </message>
    <message>
        <source>Restore as new scoring</source>
        <translation>恢复为新判读</translation>
    </message>
    <message>
        <source>Select a change to see who made it.</source>
        <translation>选择一项更改可查看更改者。</translation>
    </message>
    <message>
        <source>Before any change</source>
        <translation>更改之前</translation>
    </message>
    <message>
        <source>an earlier state of signed scoring #%1 was restored</source>
        <translation>恢复了已签署判读 #%1 的早期状态</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Signals of the epoch</source>
        <translation>本帧信号</translation>
    </message>
    <message>
        <source>Breathing signals</source>
        <translation>呼吸信号</translation>
    </message>
    <message>
        <source>Edit event…</source>
        <translation>编辑事件…</translation>
    </message>
    <message>
        <source>Delete event</source>
        <translation>删除事件</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>判读</translation>
    </message>
    <message>
        <source>Views</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Model file…</source>
        <translation>模型文件…</translation>
    </message>
    <message>
        <source>SYNTHETIC NIGHT, not a person</source>
        <translation>合成记录，非真人数据</translation>
    </message>
    <message>
        <source>draft</source>
        <translation>草稿</translation>
    </message>
    <message>
        <source>Blind scoring</source>
        <translation>盲法判读</translation>
    </message>
    <message>
        <source>Leads…</source>
        <translation>导联…</translation>
    </message>
    <message>
        <source>Leads: %1</source>
        <translation>导联：%1</translation>
    </message>
    <message>
        <source>Not saved: %1. Your edits are kept, and saving resumes by itself. Do not close the window.</source>
        <translation>未保存：%1。您的更改仍在，保存会自动恢复。请勿关闭窗口。</translation>
    </message>
    <message>
        <source>Use the CPU</source>
        <translation>改用 CPU</translation>
    </message>
    <message>
        <source>%1 holds a scoring of this night.</source>
        <translation>%1 含有本记录的判读。</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>导入…</translation>
    </message>
    <message>
        <source>%1. The newest backup is from %2.</source>
        <translation>%1。最新备份的时间为 %2。</translation>
    </message>
    <message>
        <source>Restore it</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Edits that could not be saved, and will be lost: %1. You can free some space, or export the scoring to another disk.</source>
        <translation>无法保存、将会丢失的更改：%1。您可以腾出空间，或将判读导出到其他磁盘。</translation>
    </message>
    <message>
        <source>Close anyway</source>
        <translation>仍然关闭</translation>
    </message>
    <message>
        <source>Check and back up the database</source>
        <translation>检查并备份数据库</translation>
    </message>
    <message>
        <source>The database is sound. Its backup is %1.</source>
        <translation>数据库完好。其备份为 %1。</translation>
    </message>
    <message>
        <source>Restore a backup…</source>
        <translation>恢复备份…</translation>
    </message>
    <message>
        <source>Replace all cases by those in %1? The present database is kept beside the backups.</source>
        <translation>用 %1 中的病例替换全部病例？当前数据库将保存在备份旁。</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>Open a recording…</source>
        <translation>打开记录…</translation>
    </message>
    <message>
        <source>Try a synthetic night</source>
        <translation>试用合成记录</translation>
    </message>
    <message>
        <source>Close the night</source>
        <translation>关闭记录</translation>
    </message>
    <message>
        <source>Save the page…</source>
        <translation>保存本页…</translation>
    </message>
    <message>
        <source>Print the page…</source>
        <translation>打印本页…</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>首选项</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>S&amp;coring</source>
        <translation>判读(&amp;C)</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>New empty scoring</source>
        <translation>新建空白判读</translation>
    </message>
    <message>
        <source>Amend…</source>
        <translation>修订…</translation>
    </message>
    <message>
        <source>Delete this montage</source>
        <translation>删除此导联组合</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>Edit the montage…</source>
        <translation>编辑导联组合…</translation>
    </message>
    <message>
        <source>Larger traces</source>
        <translation>放大波幅</translation>
    </message>
    <message>
        <source>Smaller traces</source>
        <translation>缩小波幅</translation>
    </message>
    <message>
        <source>Upper pane</source>
        <translation>上窗格</translation>
    </message>
    <message>
        <source>Mains notch</source>
        <translation>工频陷波</translation>
    </message>
    <message>
        <source>Zoom into the night</source>
        <translation>放大整夜视图</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>缩小整夜视图</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>手册（英文）</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>按键</translation>
    </message>
    <message>
        <source>About Nightscore</source>
        <translation>关于 Nightscore</translation>
    </message>
    <message>
        <source>Not a medical device. For adults&apos; recordings only.</source>
        <translation>非医疗器械。仅适用于成人记录。</translation>
    </message>
    <message>
        <source>Free software under the GNU GPL, version 3 or later, with no warranty.</source>
        <translation>依据 GNU GPL 第 3 版或更新版本发布的自由软件，不提供任何担保。</translation>
    </message>
    <message>
        <source>Notice</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>No epoch is left to review.</source>
        <translation>没有待审核的帧了。</translation>
    </message>
    <message>
        <source>There is no further event of that kind.</source>
        <translation>没有更多此类事件。</translation>
    </message>
    <message>
        <source>&amp;Stages</source>
        <translation>分期(&amp;S)</translation>
    </message>
    <message>
        <source>Cannot be scored</source>
        <translation>无法判读</translation>
    </message>
    <message>
        <source>Next doubtful epoch</source>
        <translation>下一个存疑帧</translation>
    </message>
    <message>
        <source>Accept the proposal</source>
        <translation>接受建议</translation>
    </message>
    <message>
        <source>Accept all the rest…</source>
        <translation>接受其余全部…</translation>
    </message>
    <message>
        <source>&amp;Events</source>
        <translation>事件(&amp;E)</translation>
    </message>
    <message>
        <source>Propose events</source>
        <translation>检测事件</translation>
    </message>
    <message>
        <source>Limits of the event rules</source>
        <translation>事件规则的阈值</translation>
    </message>
    <message>
        <source>Next event</source>
        <translation>下一个事件</translation>
    </message>
    <message>
        <source>Previous event</source>
        <translation>上一个事件</translation>
    </message>
    <message>
        <source>Next proposed event</source>
        <translation>下一个待确认事件</translation>
    </message>
    <message>
        <source>Next near miss</source>
        <translation>下一个临界事件</translation>
    </message>
    <message>
        <source>Previous near miss</source>
        <translation>上一个临界事件</translation>
    </message>
    <message>
        <source>Accept event</source>
        <translation>接受事件</translation>
    </message>
    <message>
        <source>Reject event</source>
        <translation>拒绝事件</translation>
    </message>
    <message>
        <source>Change to the next type</source>
        <translation>改为下一类型</translation>
    </message>
    <message>
        <source>Change to: %1</source>
        <translation>改为：%1</translation>
    </message>
    <message>
        <source>Add: %1</source>
        <translation>添加：%1</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>跳转(&amp;G)</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>下一页</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>上一页</translation>
    </message>
    <message>
        <source>Ten epochs on</source>
        <translation>前进十帧</translation>
    </message>
    <message>
        <source>Ten epochs back</source>
        <translation>后退十帧</translation>
    </message>
    <message>
        <source>Select one more epoch</source>
        <translation>向后多选一帧</translation>
    </message>
    <message>
        <source>Select one epoch back</source>
        <translation>向前多选一帧</translation>
    </message>
    <message>
        <source>First epoch</source>
        <translation>第一帧</translation>
    </message>
    <message>
        <source>Last epoch</source>
        <translation>最后一帧</translation>
    </message>
    <message>
        <source>Clear the selection and notices</source>
        <translation>清除选择和提示</translation>
    </message>
    <message>
        <source>Next difference</source>
        <translation>下一处差异</translation>
    </message>
    <message>
        <source>Previous difference</source>
        <translation>上一处差异</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Review epochs with a confidence under (%)</source>
        <translation>审核置信度低于此值的帧 (%)</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>A new language applies at the next start. The translations are model-made and not reviewed by a native speaker.</source>
        <translation>新语言在下次启动时生效。译文由模型生成，未经母语者审校。</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>菜单</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Press a key to add to the command</source>
        <translation>按下要添加给该命令的按键</translation>
    </message>
    <message>
        <source>Remove its keys</source>
        <translation>移除其按键</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Epochs left to review: %1</source>
        <translation>待审核帧：%1</translation>
    </message>
    <message>
        <source>expected errors: %1 now, %2 after review</source>
        <translation>预计错误：当前 %1，审核后 %2</translation>
    </message>
    <message>
        <source>proposed events: %1</source>
        <translation>待确认事件：%1</translation>
    </message>
    <message>
        <source>saved</source>
        <translation>已保存</translation>
    </message>
    <message>
        <source>Recordings</source>
        <translation>记录</translation>
    </message>
    <message>
        <source>Recent cases</source>
        <translation>最近的病例</translation>
    </message>
    <message>
        <source>Open an EDF or BDF recording, or drop one here. Every change is saved as you make it.</source>
        <translation>打开 EDF 或 BDF 记录，或将其拖到此处。每项更改都会即时保存。</translation>
    </message>
    <message>
        <source>%1 is unlike the EEG that the model learned from, so its stages deserve more doubt.</source>
        <translation>%1 与模型学习所用的脑电差异较大，其分期更需存疑。</translation>
    </message>
    <message>
        <source>no CUDA GPU was found</source>
        <translation>未找到 CUDA GPU</translation>
    </message>
    <message>
        <source>nightscore-nn was built with a LibTorch that has no CUDA</source>
        <translation>nightscore-nn 所用的 LibTorch 不支持 CUDA</translation>
    </message>
    <message>
        <source>Baseline: percentile of the breaths</source>
        <translation>基线：呼吸幅度的百分位数</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is neither a plain number of seconds nor a time of day</source>
        <translation>“%1”既不是单纯的秒数，也不是时刻</translation>
    </message>
</context>
</TS>
