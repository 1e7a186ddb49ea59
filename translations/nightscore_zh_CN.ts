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
        <source>it has no case %1</source>
        <translation>没有病例 %1</translation>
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
        <source>No date from 1985 to 2084 is known, so the file says 01.01.85, EDF&apos;s date for unknown.</source>
        <translation>没有 1985 至 2084 年间的日期，因此写入 01.01.85，即 EDF 表示未知的日期。</translation>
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
        <source>REM latency (min)</source>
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
        <source>REM (min)</source>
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
        <source>Lights off is not marked, so the results start with the scoring.</source>
        <translation>未标记关灯，各项数据从判读起点算起。</translation>
    </message>
    <message>
        <source>Lights on is not marked, so the results end with the scoring.</source>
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
        <source>Each column shows which epochs %1 drew on to stage that epoch from %2, and sums to 1.</source>
        <translation>每一列显示 %1 依据 %2 为该帧分期时参考了哪些帧，其和为 1。</translation>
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
        <source>Measured β</source>
        <translation>实测 β</translation>
    </message>
    <message>
        <source>Entropy gate</source>
        <translation>熵门控</translation>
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
        <source>Window (epochs)</source>
        <translation>窗口（帧）</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>抽样</translation>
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
        <source>Scored by: %1</source>
        <translation>判读者：%1</translation>
    </message>
    <message>
        <source>Stages proposed by the model: %1</source>
        <translation>提出分期的模型：%1</translation>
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
        <source>Duration (s)</source>
        <translation>时长（秒）</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文字</translation>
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
    <message>
        <source>The work stopped because the computer ran out of memory.</source>
        <translation>内存不足，工作已停止。</translation>
    </message>
    <message>
        <source>The work stopped on a fault in Nightscore: %1</source>
        <translation>Nightscore 出现故障，工作已停止：%1</translation>
    </message>
    <message>
        <source>it has more than the limit of %1 cells</source>
        <translation>单元格数超过 %1 的上限</translation>
    </message>
    <message>
        <source>there is no encoding named &apos;%1&apos;</source>
        <translation>没有名为“%1”的编码</translation>
    </message>
    <message>
        <source>it is no text in the encoding %1. Save it as UTF-8, or name its encoding, such as --encoding windows-1252</source>
        <translation>不是 %1 编码的文本。请另存为 UTF-8，或指明编码，例如 --encoding windows-1252</translation>
    </message>
    <message>
        <source>its folder cannot be made</source>
        <translation>无法创建其所在文件夹</translation>
    </message>
    <message>
        <source>it is read-only, so nothing can be changed in it</source>
        <translation>它是只读的，无法更改其中任何内容</translation>
    </message>
    <message>
        <source>another program is holding it locked</source>
        <translation>另一个程序正锁定它</translation>
    </message>
    <message>
        <source>The case is no longer in the database: it was erased, or a backup was restored.</source>
        <translation>该病例已不在数据库中：它已被删除，或恢复了备份。</translation>
    </message>
    <message>
        <source>Scoring %1 is no longer in the database: its case was erased, or a backup was restored.</source>
        <translation>判读 %1 已不在数据库中：其病例已被删除，或恢复了备份。</translation>
    </message>
    <message>
        <source>%1 has signed scoring %2 as the physician already.</source>
        <translation>%1 已作为医师签署了判读 %2。</translation>
    </message>
    <message>
        <source>it holds no EDF, BDF or BrainVision recording</source>
        <translation>其中没有 EDF、BDF 或 BrainVision 记录</translation>
    </message>
    <message>
        <source>The case: %1</source>
        <translation>病例：%1</translation>
    </message>
    <message>
        <source>The file: %1</source>
        <translation>文件：%1</translation>
    </message>
    <message>
        <source>Several cases have these signals, and the header does not say whose they are. The first is case %1.</source>
        <translation>多个病例含有这些信号，而文件头未说明属于谁。第一个是病例 %1。</translation>
    </message>
    <message>
        <source>The signals are those of case %1, but the header names another patient or date.</source>
        <translation>信号与病例 %1 相同，但文件头中的患者或日期不同。</translation>
    </message>
    <message>
        <source>It begins as the recording of case %1 did, and seems to have grown or finished copying since: that had %2 epochs, and this has %3.</source>
        <translation>它的开头与病例 %1 的记录相同，似乎此后变长或已复制完成：原有 %2 帧，现有 %3 帧。</translation>
    </message>
    <message>
        <source>Case %1 has a report that %2 has signed, so it was not erased.</source>
        <translation>病例 %1 有一份由 %2 签署的报告，因此未被删除。</translation>
    </message>
    <message>
        <source>β is left out. %1</source>
        <translation>未包含 β。%1</translation>
    </message>
    <message>
        <source>What needs the signals is left out. %1</source>
        <translation>需要信号的内容未包含。%1</translation>
    </message>
    <message>
        <source>it holds events alone, and scoring %1 is signed. Amend that first, and then import them into it</source>
        <translation>它只含事件，而判读 %1 已签署。请先修订，再导入</translation>
    </message>
    <message>
        <source>Nothing was signed, because of these findings:</source>
        <translation>因以下问题，未签署任何内容：</translation>
    </message>
    <message>
        <source>%1 has signed this scoring already. A change needs an amendment.</source>
        <translation>%1 已签署此判读。如需更改，请修订。</translation>
    </message>
    <message>
        <source>The scorer has not signed this scoring yet. The physician signs after the scorer.</source>
        <translation>判读者尚未签署此判读。医师应在判读者之后签署。</translation>
    </message>
    <message>
        <source>%1 is sampled at %2 Hz, too slowly to show breaths</source>
        <translation>%1 的采样率为 %2 Hz，过低，无法显示呼吸</translation>
    </message>
    <message>
        <source>%1 is noisy or flat for most of the recording.</source>
        <translation>%1 在记录的大部分时间里有噪声或呈直线。</translation>
    </message>
    <message>
        <source>fast activity up %1 times, for %2 s</source>
        <translation>快波活动升至 %1 倍，持续 %2 秒</translation>
    </message>
    <message>
        <source>There is no chin EMG at 50 Hz or more, so arousals in R rest on the EEG alone.</source>
        <translation>没有 50 Hz 及以上的颏肌电，因此 R 期觉醒仅依据脑电。</translation>
    </message>
    <message>
        <source>slow and muscle activity up %1 times</source>
        <translation>慢波和肌电活动升至 %1 倍</translation>
    </message>
    <message>
        <source>a jump of %1 µV</source>
        <translation>%1 µV 的跳变</translation>
    </message>
    <message>
        <source>a slow sway of %1 µV</source>
        <translation>%1 µV 的缓慢漂移</translation>
    </message>
    <message>
        <source>%1 is not in volts, so electrode pops and sweat cannot be measured.</source>
        <translation>%1 的单位不是伏特，因此无法测量电极爆裂和出汗伪迹。</translation>
    </message>
    <message>
        <source>%1 carries no breathing, so it is not used.</source>
        <translation>%1 不含呼吸信号，因此未使用。</translation>
    </message>
    <message>
        <source>There is no flow channel, so apneas and hypopneas are read from the belts.</source>
        <translation>没有气流通道，因此根据胸腹带判读呼吸暂停和低通气。</translation>
    </message>
    <message>
        <source>with a likely arousal</source>
        <translation>可能伴有觉醒</translation>
    </message>
    <message>
        <source>unconfirmed: no valid SpO2</source>
        <translation>未证实：没有有效的 SpO2</translation>
    </message>
    <message>
        <source>flattened breaths for %1 s</source>
        <translation>吸气波形扁平，持续 %1 秒</translation>
    </message>
    <message>
        <source>There is no effort channel, so no Cheyne-Stokes breathing is proposed.</source>
        <translation>没有呼吸努力通道，因此不建议陈-施呼吸事件。</translation>
    </message>
    <message>
        <source>%1 central events, with a cycle of %2 s</source>
        <translation>%1 次中枢性事件，周期为 %2 秒</translation>
    </message>
    <message>
        <source>too few over two hours</source>
        <translation>两小时内次数过少</translation>
    </message>
    <message>
        <source>Snoring</source>
        <translation>打鼾</translation>
    </message>
    <message>
        <source>Cheyne-Stokes breathing</source>
        <translation>陈-施呼吸</translation>
    </message>
    <message>
        <source>Heart rhythm</source>
        <translation>心律</translation>
    </message>
    <message>
        <source>EEG artefacts</source>
        <translation>脑电伪迹</translation>
    </message>
    <message>
        <source>Spindles</source>
        <translation>纺锤波</translation>
    </message>
    <message>
        <source>K-complexes</source>
        <translation>K 复合波</translation>
    </message>
    <message>
        <source>Slow waves</source>
        <translation>慢波</translation>
    </message>
    <message>
        <source>Rapid eye movements</source>
        <translation>快速眼动</translation>
    </message>
    <message>
        <source>Heartbeats</source>
        <translation>心搏</translation>
    </message>
    <message>
        <source>There is no detector &apos;%1&apos;. The detectors are %2.</source>
        <translation>没有检测器“%1”。可用的检测器有 %2。</translation>
    </message>
    <message>
        <source>%1: not looked for, since there is no EEG at 50 Hz or more.</source>
        <translation>%1：未检测，因为没有 50 Hz 及以上的脑电。</translation>
    </message>
    <message>
        <source>There is no chin EMG in volts at 50 Hz or more, so its tone is not measured.</source>
        <translation>没有以伏特为单位且为 50 Hz 及以上的颏肌电，因此不测量肌张力。</translation>
    </message>
    <message>
        <source>There is no ECG at 50 Hz or more and no pulse channel, so there is no heart rate.</source>
        <translation>没有 50 Hz 及以上的心电，也没有脉率通道，因此没有心率。</translation>
    </message>
    <message>
        <source>There is no EOG at 25 Hz or more, so no eye movement is found.</source>
        <translation>没有 25 Hz 及以上的眼电，因此不检测眼动。</translation>
    </message>
    <message>
        <source>%1 times the background</source>
        <translation>背景的 %1 倍</translation>
    </message>
    <message>
        <source>down to %1 per minute, for %2 s</source>
        <translation>低至每分钟 %1 次，持续 %2 秒</translation>
    </message>
    <message>
        <source>up to %1 per minute, for %2 s</source>
        <translation>高达每分钟 %1 次，持续 %2 秒</translation>
    </message>
    <message>
        <source>no beat for %1 s</source>
        <translation>%1 秒无心搏</translation>
    </message>
    <message>
        <source>There is no ECG at 50 Hz or more and no pulse channel, so no heart event is proposed.</source>
        <translation>没有 50 Hz 及以上的心电，也没有脉率通道，因此不建议心脏事件。</translation>
    </message>
    <message>
        <source>There is no ECG at 50 Hz or more, so no beat or pause is found.</source>
        <translation>没有 50 Hz 及以上的心电，因此不检测心搏和停搏。</translation>
    </message>
    <message>
        <source>%1 holds no usable SpO2, so no desaturation is proposed.</source>
        <translation>%1 没有可用的 SpO2，因此不建议氧减事件。</translation>
    </message>
    <message>
        <source>Hypopnea: drop proposed where the rule cannot be checked (%)</source>
        <translation>低通气：无法核对规则时建议的降幅 (%)</translation>
    </message>
    <message>
        <source>Arousal: rise of fast activity (times)</source>
        <translation>觉醒：快波活动升高（倍）</translation>
    </message>
    <message>
        <source>Arousal: shortest (s)</source>
        <translation>觉醒：最短（秒）</translation>
    </message>
    <message>
        <source>Arousal: sleep before it (s)</source>
        <translation>觉醒：之前的睡眠（秒）</translation>
    </message>
    <message>
        <source>Arousal in R: chin rises for (s)</source>
        <translation>R 期觉醒：颏肌电升高持续（秒）</translation>
    </message>
    <message>
        <source>Snoring: rise over the background (times)</source>
        <translation>打鼾：高于背景（倍）</translation>
    </message>
    <message>
        <source>Snoring: fewest breaths in a row</source>
        <translation>打鼾：最少连续呼吸次数</translation>
    </message>
    <message>
        <source>Cheyne-Stokes: fewest central events in a row</source>
        <translation>陈-施呼吸：最少连续中枢性事件数</translation>
    </message>
    <message>
        <source>Cheyne-Stokes: shortest cycle (s)</source>
        <translation>陈-施呼吸：最短周期（秒）</translation>
    </message>
    <message>
        <source>Cheyne-Stokes: central events per hour, over two hours</source>
        <translation>陈-施呼吸：两小时内每小时中枢性事件数</translation>
    </message>
    <message>
        <source>Bradycardia: under (per minute)</source>
        <translation>心动过缓：低于（次/分）</translation>
    </message>
    <message>
        <source>Tachycardia: over (per minute)</source>
        <translation>心动过速：高于（次/分）</translation>
    </message>
    <message>
        <source>Bradycardia and tachycardia: longer than (s)</source>
        <translation>心动过缓和心动过速：长于（秒）</translation>
    </message>
    <message>
        <source>Cardiac pause: longer than (s)</source>
        <translation>心脏停搏：长于（秒）</translation>
    </message>
    <message>
        <source>Movement artefact: rise of power (times)</source>
        <translation>体动伪迹：功率升高（倍）</translation>
    </message>
    <message>
        <source>Electrode pop: jump (µV)</source>
        <translation>电极爆裂：跳变 (µV)</translation>
    </message>
    <message>
        <source>Sweat artefact: sway from peak to peak (µV)</source>
        <translation>出汗伪迹：漂移峰峰值 (µV)</translation>
    </message>
    <message>
        <source>Spindle: power over its median (times)</source>
        <translation>纺锤波：功率高于中位数（倍）</translation>
    </message>
    <message>
        <source>Spindle: share of the power at 4.5–30 Hz (%)</source>
        <translation>纺锤波：占 4.5–30 Hz 功率的比例 (%)</translation>
    </message>
    <message>
        <source>Spindle: shortest (s)</source>
        <translation>纺锤波：最短（秒）</translation>
    </message>
    <message>
        <source>K-complex: height over the background (times)</source>
        <translation>K 复合波：波幅高于背景（倍）</translation>
    </message>
    <message>
        <source>Slow wave: from peak to peak (µV)</source>
        <translation>慢波：峰峰值 (µV)</translation>
    </message>
    <message>
        <source>Rapid eye movement: step over the background (times)</source>
        <translation>快速眼动：偏转高于背景（倍）</translation>
    </message>
    <message>
        <source>%1 is not in volts, so slow waves cannot be measured.</source>
        <translation>%1 的单位不是伏特，因此无法测量慢波。</translation>
    </message>
    <message>
        <source>%1 µV from peak to peak</source>
        <translation>峰峰值 %1 µV</translation>
    </message>
    <message>
        <source>There is no snore channel at 50 Hz or more and no nasal pressure at 100 Hz or more, so no snoring is proposed.</source>
        <translation>没有 50 Hz 及以上的鼾声通道，也没有 100 Hz 及以上的鼻压力，因此不建议打鼾事件。</translation>
    </message>
    <message>
        <source>bursts in %1 breaths in a row</source>
        <translation>连续 %1 次呼吸伴有鼾声</translation>
    </message>
    <message>
        <source>Its events are at clock times, but the night has no clock. Give the recording too, or give the events in seconds.</source>
        <translation>事件使用时钟时间，但该夜没有时钟。请同时提供记录，或以秒给出事件。</translation>
    </message>
    <message>
        <source>Event labels with no type here, to be mapped or ignored with --labels: %1.</source>
        <translation>没有对应类型的事件标签，请用 --labels 映射或忽略：%1。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is neither N1 nor N2 nor N3, but spans several stages. Map it with --labels</source>
        <translation>“%1”不是 N1、N2 或 N3，而是涵盖多个分期。请用 --labels 映射</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no sleep stage, such as W, N1, N2, N3, R or ?. Correct it, or map it with --labels</source>
        <translation>“%1”不是 W、N1、N2、N3、R 或 ? 之类的睡眠分期。请更正，或用 --labels 映射</translation>
    </message>
    <message>
        <source>Its stages change only every %1 values, yet each value was taken as 30 s. If each is %2 s, use --step %2.</source>
        <translation>分期每 %1 个值才变化一次，但每个值按 30 秒读取。若每个值为 %2 秒，请使用 --step %2。</translation>
    </message>
    <message>
        <source>some of its times have an offset from UTC, and some have none</source>
        <translation>部分时间带有 UTC 偏移，部分没有</translation>
    </message>
    <message>
        <source>It lists changes of stage and no end, so the last stage was given one epoch. With the recording, it holds to the end.</source>
        <translation>文件只列出分期变化而没有终点，因此最后一个分期只占一帧。提供记录后，它将持续到结束。</translation>
    </message>
    <message>
        <source>It gives clock times alone, so seconds count from its first event, at %1. With the recording, they count from its start.</source>
        <translation>文件只给出时钟时间，因此秒数从 %1 的第一个事件算起。提供记录后，将从记录开始算起。</translation>
    </message>
    <message>
        <source>Events that were proposed by rule and that no person has reviewed: %1.</source>
        <translation>由规则建议且无人审核的事件：%1。</translation>
    </message>
    <message>
        <source>XML with the root %1 is no scoring that Nightscore reads. Export it as EDF+ or as a table</source>
        <translation>根元素为 %1 的 XML 不是 Nightscore 可读的判读。请导出为 EDF+ 或表格</translation>
    </message>
    <message>
        <source>it is a workbook or an archive. Save the sheet as CSV</source>
        <translation>这是工作簿或压缩包。请将工作表另存为 CSV</translation>
    </message>
    <message>
        <source>it holds the work of %1 scorers. Choose one with --scorer-number, from 1 to %1</source>
        <translation>文件包含 %1 位判读者的结果。请用 --scorer-number 从 1 到 %1 中选择</translation>
    </message>
    <message>
        <source>This format has no room to say so, and they will read back as a person&apos;s work.</source>
        <translation>此格式无法注明这一点，再次读入时会被视为人工判读。</translation>
    </message>
    <message>
        <source>With no events, this format has no room to say which families were scored.</source>
        <translation>没有事件时，此格式无法注明已判读哪些事件类别。</translation>
    </message>
    <message>
        <source>the output would replace an input. Choose another name.</source>
        <translation>输出会覆盖输入文件。请另选名称。</translation>
    </message>
    <message>
        <source>No sidecar was written, since it would replace %1. So the model and the rules are not stated; choose another name to keep them.</source>
        <translation>未写入附属文件，因为它会覆盖 %1。因此未注明模型和规则；如需保留，请另选名称。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no range of unreviewed epochs, such as 1-120</source>
        <translation>“%1”不是 1-120 之类的未审核帧范围</translation>
    </message>
    <message>
        <source>Its sidecar counts %1 unreviewed stages but does not say which, so all count as unreviewed.</source>
        <translation>附属文件记有 %1 个未审核分期但未指明是哪些，因此全部视为未审核。</translation>
    </message>
    <message>
        <source>it has no headings, and its second times may be ends or durations. Say which with --times ends or --times durations</source>
        <translation>文件没有表头，第二列时间可能是终点或时长。请用 --times ends 或 --times durations 指明</translation>
    </message>
    <message>
        <source>Its second column was taken as flags, which were left out.</source>
        <translation>第二列被视为标记，已略去。</translation>
    </message>
    <message>
        <source>its JSON holds no list of stages, as that of YASA, Dreem or ScoringHero does. If it is a BIDS sidecar, import the .tsv file beside it</source>
        <translation>其 JSON 不含 YASA、Dreem 或 ScoringHero 那样的分期列表。若是 BIDS 附属文件，请导入旁边的 .tsv 文件</translation>
    </message>
    <message>
        <source>its JSON has more than the limit of %1 objects or %2 values</source>
        <translation>其 JSON 超过 %1 个对象或 %2 个值的上限</translation>
    </message>
    <message>
        <source>Empty lines before the first stage, which were not taken as epochs: %1.</source>
        <translation>第一个分期之前未计为帧的空行：%1。</translation>
    </message>
    <message>
        <source>it has events at clock times, but no start time</source>
        <translation>事件使用时钟时间，但没有开始时间</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no meaning for the label &apos;%2&apos;. Choose from: %3</source>
        <translation>“%1”不是标签“%2”的有效含义。可选：%3</translation>
    </message>
    <message>
        <source>the label &apos;%1&apos; has two meanings</source>
        <translation>标签“%1”有两种含义</translation>
    </message>
    <message>
        <source>the answers could not be saved</source>
        <translation>无法保存这些选择</translation>
    </message>
    <message>
        <source>&apos;%1&apos; may have a separator of thousands. Save the numbers without one</source>
        <translation>“%1”可能含千位分隔符。请保存为不含分隔符的数字</translation>
    </message>
    <message>
        <source>%1. If its times are not seconds, use --time-unit</source>
        <translation>%1。若时间单位不是秒，请使用 --time-unit</translation>
    </message>
    <message>
        <source>the empty lines %1 to %2 may be unscored epochs. Say so with --empty-lines unscored, or else use --empty-lines skip</source>
        <translation>第 %1 至 %2 行的空行可能是未判读的帧。若是，请用 --empty-lines unscored，否则用 --empty-lines skip</translation>
    </message>
    <message>
        <source>its duration and its end disagree. If durations are not seconds, use --time-unit</source>
        <translation>时长与终点不一致。若时长单位不是秒，请使用 --time-unit</translation>
    </message>
    <message>
        <source>it gives only ends, by the clock, so its start is unknown. Add a column start</source>
        <translation>只给出了时钟终点，起点未知。请添加 start 列</translation>
    </message>
    <message>
        <source>it has no start, and its end or duration is missing or runs backwards</source>
        <translation>没有起点，且终点或时长缺失或倒退</translation>
    </message>
    <message>
        <source>its stages leave gaps, so each may hold until the next or last one epoch. Say which with --times changes or --times epochs</source>
        <translation>分期之间有空隙，每个分期可能持续到下一个，也可能只占一帧。请用 --times changes 或 --times epochs 指明</translation>
    </message>
    <message>
        <source>its stages last under a second. If its times are not seconds, use --time-unit</source>
        <translation>分期时长不足一秒。若时间单位不是秒，请使用 --time-unit</translation>
    </message>
    <message>
        <source>Stages that overlap an earlier one, which was kept: %1.</source>
        <translation>与较早分期重叠的分期（保留较早者）：%1。</translation>
    </message>
    <message>
        <source>Gaps between its stages, which stay unscored: %1 s.</source>
        <translation>分期之间保持未判读的空隙：%1 秒。</translation>
    </message>
    <message>
        <source>the unit of its column &apos;%1&apos; is unknown. Name the column such as onset (s), onset (ms) or duration (min)</source>
        <translation>列“%1”的单位未知。请将列命名为 onset (s)、onset (ms) 或 duration (min) 等</translation>
    </message>
    <message>
        <source>its first time is not 0, so the times may be the starts or the ends of the stages. Say which with --times starts, --times ends or --times durations</source>
        <translation>第一个时间不是 0，这些时间可能是分期的起点或终点。请用 --times starts、--times ends 或 --times durations 指明</translation>
    </message>
    <message>
        <source>the event &apos;%1&apos; has no start. Add a column onset</source>
        <translation>事件“%1”没有起点。请添加 onset 列</translation>
    </message>
    <message>
        <source>Rows with no label, which were left out: %1.</source>
        <translation>因没有标签而略去的行：%1。</translation>
    </message>
    <message>
        <source>an XML element has more than the limit of %1 attributes</source>
        <translation>某个 XML 元素的属性数超过 %1 的上限</translation>
    </message>
    <message>
        <source>it is larger than the limit of 32 MiB for XML</source>
        <translation>文件超过 XML 的 32 MiB 上限</translation>
    </message>
    <message>
        <source>the proposal has another length than the recording, so it cannot learn</source>
        <translation>建议分期与记录的长度不同，因此无法学习</translation>
    </message>
    <message>
        <source>no epoch has a person&apos;s stage to review it by</source>
        <translation>没有任何一帧带有可供复核的人工分期</translation>
    </message>
    <message>
        <source>this model needs a recording, since it reads the waveform</source>
        <translation>此模型读取波形，因此需要记录文件</translation>
    </message>
    <message>
        <source>it changed while it was read</source>
        <translation>文件在读取过程中被更改</translation>
    </message>
    <message>
        <source>it is neither a recording nor a feature table</source>
        <translation>它既不是记录文件，也不是特征表</translation>
    </message>
    <message>
        <source>the copy would replace its original. Choose another name</source>
        <translation>副本会覆盖原文件。请另选名称</translation>
    </message>
    <message>
        <source>Annotations that are no known stage or event, and were left out: %1.</source>
        <translation>不是已知分期或事件而被略去的注释：%1。</translation>
    </message>
    <message>
        <source>the copies would lie among their originals. Choose another folder</source>
        <translation>副本会与原文件混在一起。请另选文件夹</translation>
    </message>
    <message>
        <source>its signal %1 may hold text, but is not labelled EDF Annotations</source>
        <translation>其信号 %1 可能含有文本，但未标为 EDF Annotations</translation>
    </message>
    <message>
        <source>The signals&apos; headers had to be changed, mostly for words that are not known to be safe. The copy will not find the original&apos;s case.</source>
        <translation>信号头已被修改，多因其中含有不能确认安全的词。副本将无法找到原文件的病例。</translation>
    </message>
    <message>
        <source>it needs the columns name and type</source>
        <translation>需要 name 和 type 两列</translation>
    </message>
    <message>
        <source>The channel types were not read. %1</source>
        <translation>未能读取通道类型。%1</translation>
    </message>
    <message>
        <source>it is larger than the limit of 4 MiB for a BrainVision header</source>
        <translation>超过了 BrainVision 头文件 4 MiB 的上限</translation>
    </message>
    <message>
        <source>The header names %1, which is missing; %2 was read instead.</source>
        <translation>头文件指定的 %1 不存在；已改为读取 %2。</translation>
    </message>
    <message>
        <source>its %1 is %2. Export it again with %3</source>
        <translation>其 %1 为 %2。请以 %3 重新导出</translation>
    </message>
    <message>
        <source>its line Ch%1 is missing, or has no usable resolution</source>
        <translation>缺少 Ch%1 行，或其分辨率不可用</translation>
    </message>
    <message>
        <source>it needs the lines DataFile, NumberOfChannels and SamplingInterval</source>
        <translation>需要 DataFile、NumberOfChannels 和 SamplingInterval 三行</translation>
    </message>
    <message>
        <source>its SamplingInterval is not within the limits of 10 µs and 14 days</source>
        <translation>其 SamplingInterval 不在 10 µs 至 14 天的范围内</translation>
    </message>
    <message>
        <source>its data file %1 is missing or cannot be read</source>
        <translation>其数据文件 %1 不存在或无法读取</translation>
    </message>
    <message>
        <source>The marker file %1 is missing, so the start time and any pauses are unknown.</source>
        <translation>缺少标记文件 %1，因此开始时间和暂停情况未知。</translation>
    </message>
    <message>
        <source>the size of its data file does not fit the header; it may be cut short</source>
        <translation>数据文件的大小与头文件不符，可能已被截断</translation>
    </message>
    <message>
        <source>The size of the data file does not fit the header; %1 samples a channel were read.</source>
        <translation>数据文件的大小与头文件不符；每个通道读取了 %1 个采样点。</translation>
    </message>
    <message>
        <source>Some markers lie outside the recording and were left out.</source>
        <translation>部分标记位于记录之外，已略去。</translation>
    </message>
    <message>
        <source>Some segments have no usable time; each was put straight after the one before.</source>
        <translation>部分片段没有可用的时间，已各自紧接在前一片段之后。</translation>
    </message>
    <message>
        <source>%1 is typically %2 µV, and no EEG is this large. Its unit, %3, is probably wrong, and so are its amplitudes and powers.</source>
        <translation>%1 的典型幅度为 %2 µV，脑电不会这么大。其单位 %3 很可能有误，振幅和功率也随之有误。</translation>
    </message>
    <message>
        <source>%1 is typically %2 µV, and no EEG is this small. Its unit, %3, is probably wrong, and so are its amplitudes and powers.</source>
        <translation>%1 的典型幅度为 %2 µV，脑电不会这么小。其单位 %3 很可能有误，振幅和功率也随之有误。</translation>
    </message>
    <message>
        <source>The spectrum of %1 shows a filter at about %2 Hz. It bends β and all else that is measured over %3 Hz.</source>
        <translation>%1 的频谱显示约 %2 Hz 处有滤波器。它会使 β 及在 %3 Hz 范围内测得的其他结果失真。</translation>
    </message>
    <message>
        <source>The spectrum of %1 lacks slow waves, as behind a high-pass filter. That bends β and all else that is measured over %2 Hz.</source>
        <translation>%1 的频谱缺少慢波，像是经过了高通滤波。这会使 β 及在 %2 Hz 范围内测得的其他结果失真。</translation>
    </message>
    <message>
        <source>it is a database, and no output replaces one. Choose another name.</source>
        <translation>它是数据库，任何输出都不会覆盖数据库。请另选名称。</translation>
    </message>
    <message>
        <source>in a BIDS folder it holds copies, so it is left out</source>
        <translation>在 BIDS 文件夹中它存放的是副本，因此略去</translation>
    </message>
    <message>
        <source>its name, or its folder&apos;s, is not UTF-8. Rename it</source>
        <translation>其名称或所在文件夹的名称不是 UTF-8。请重命名</translation>
    </message>
    <message>
        <source>it is a link to something that is not there</source>
        <translation>该链接的目标不存在</translation>
    </message>
    <message>
        <source>it is EDF or BDF under another extension. Rename it to .edf or .bdf</source>
        <translation>这是使用其他扩展名的 EDF 或 BDF。请改为 .edf 或 .bdf</translation>
    </message>
    <message>
        <source>its format is not read. If it is a recording, export it as EDF</source>
        <translation>不支持其格式。如果是记录，请导出为 EDF</translation>
    </message>
    <message>
        <source>the roles cannot be saved in it</source>
        <translation>无法在其中保存通道用途</translation>
    </message>
    <message>
        <source>The recording has no channel %1.</source>
        <translation>记录中没有通道 %1。</translation>
    </message>
    <message>
        <source>Channel %1 is left out, since the records last 0 s.</source>
        <translation>数据记录的时长为 0 秒，因此略去通道 %1。</translation>
    </message>
    <message>
        <source>it has been overwritten since it was opened, so it no longer holds this night</source>
        <translation>文件在打开后已被覆盖，不再包含这一夜的记录</translation>
    </message>
    <message>
        <source>%1 is marked as bad in channels.tsv.</source>
        <translation>%1 在 channels.tsv 中被标为不良。</translation>
    </message>
    <message>
        <source>Chin</source>
        <translation>下颌</translation>
    </message>
    <message>
        <source>it is a part of a BrainVision recording. Open %1</source>
        <translation>这是 BrainVision 记录的一部分。请打开 %1</translation>
    </message>
    <message>
        <source>The role of these channels is uncertain, so check it and set it by hand: %1.</source>
        <translation>以下通道的用途不确定，请核对并手动设置：%1。</translation>
    </message>
    <message>
        <source>its annotations are larger than the limit of 64 MiB</source>
        <translation>其注释超过了 64 MiB 的上限</translation>
    </message>
    <message>
        <source>it has more than the limit of %1 gaps</source>
        <translation>其间断数超过了 %1 的上限</translation>
    </message>
    <message>
        <source>it needs a role and a regular expression</source>
        <translation>需要一个用途和一个正则表达式</translation>
    </message>
    <message>
        <source>EEG</source>
        <translation>脑电</translation>
    </message>
    <message>
        <source>EOG</source>
        <translation>眼电</translation>
    </message>
    <message>
        <source>snoring sound</source>
        <translation>鼾声</translation>
    </message>
    <message>
        <source>nasal pressure</source>
        <translation>鼻压力</translation>
    </message>
    <message>
        <source>thermal flow</source>
        <translation>热敏气流</translation>
    </message>
    <message>
        <source>PAP flow</source>
        <translation>PAP 气流</translation>
    </message>
    <message>
        <source>pulse rate</source>
        <translation>脉率</translation>
    </message>
    <message>
        <source>body position</source>
        <translation>体位</translation>
    </message>
    <message>
        <source>no role</source>
        <translation>无用途</translation>
    </message>
    <message>
        <source>Birth date</source>
        <translation>出生日期</translation>
    </message>
    <message>
        <source>Sex</source>
        <translation>性别</translation>
    </message>
    <message>
        <source>Height (cm)</source>
        <translation>身高（cm）</translation>
    </message>
    <message>
        <source>Weight (kg)</source>
        <translation>体重（kg）</translation>
    </message>
    <message>
        <source>BMI (kg/m²)</source>
        <translation>BMI（kg/m²）</translation>
    </message>
    <message>
        <source>Epworth score</source>
        <translation>Epworth 评分</translation>
    </message>
    <message>
        <source>Referrer</source>
        <translation>转诊医师</translation>
    </message>
    <message>
        <source>Indication</source>
        <translation>检查指征</translation>
    </message>
    <message>
        <source>Medicines</source>
        <translation>用药</translation>
    </message>
    <message>
        <source>Medical history</source>
        <translation>病史</translation>
    </message>
    <message>
        <source>Write the sex as F, M or D, or leave it empty.</source>
        <translation>性别请填 F、M 或 D，或留空。</translation>
    </message>
    <message>
        <source>%1 is longer than the limit of %2 characters.</source>
        <translation>%1 超过了 %2 个字符的上限。</translation>
    </message>
    <message>
        <source>A record has no field &apos;%1&apos;. Its fields are %2.</source>
        <translation>档案中没有字段“%1”。其字段为 %2。</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>有</translation>
    </message>
    <message>
        <source>no</source>
        <translation>无</translation>
    </message>
    <message>
        <source>no SpO2 channel</source>
        <translation>无 SpO2 通道</translation>
    </message>
    <message>
        <source>no recording</source>
        <translation>无记录</translation>
    </message>
    <message>
        <source>SpO2 invalid</source>
        <translation>SpO2 无效</translation>
    </message>
    <message>
        <source>no channel</source>
        <translation>无通道</translation>
    </message>
    <message>
        <source>unknown labels</source>
        <translation>未知标签</translation>
    </message>
    <message>
        <source>RERAs not scored</source>
        <translation>RERA 未判读</translation>
    </message>
    <message>
        <source>SpO2 mostly invalid</source>
        <translation>SpO2 大部分无效</translation>
    </message>
    <message>
        <source>AHI by the 3% or arousal rule (/h)</source>
        <translation>按 3% 或微觉醒规则的 AHI（/h）</translation>
    </message>
    <message>
        <source>AHI by the 4% rule (/h)</source>
        <translation>按 4% 规则的 AHI（/h）</translation>
    </message>
    <message>
        <source>Obstructive AHI (/h)</source>
        <translation>阻塞性 AHI（/h）</translation>
    </message>
    <message>
        <source>Central AHI (/h)</source>
        <translation>中枢性 AHI（/h）</translation>
    </message>
    <message>
        <source>Mean apnea or hypopnea (s)</source>
        <translation>呼吸暂停或低通气平均时长（s）</translation>
    </message>
    <message>
        <source>Longest apnea or hypopnea (s)</source>
        <translation>最长呼吸暂停或低通气（s）</translation>
    </message>
    <message>
        <source>Obstructive apneas</source>
        <translation>阻塞性呼吸暂停</translation>
    </message>
    <message>
        <source>Central apneas</source>
        <translation>中枢性呼吸暂停</translation>
    </message>
    <message>
        <source>Mixed apneas</source>
        <translation>混合性呼吸暂停</translation>
    </message>
    <message>
        <source>Apneas of no stated type</source>
        <translation>未分型呼吸暂停</translation>
    </message>
    <message>
        <source>Hypopneas</source>
        <translation>低通气</translation>
    </message>
    <message>
        <source>RERAs</source>
        <translation>RERA</translation>
    </message>
    <message>
        <source>SpO2 invalid (min)</source>
        <translation>SpO2 无效（min）</translation>
    </message>
    <message>
        <source>Time at or under 88% (min)</source>
        <translation>不高于 88% 的时间（min）</translation>
    </message>
    <message>
        <source>After a breathing event</source>
        <translation>呼吸事件之后</translation>
    </message>
    <message>
        <source>With a limb movement</source>
        <translation>伴肢体运动</translation>
    </message>
    <message>
        <source>With neither scored</source>
        <translation>二者均无</translation>
    </message>
    <message>
        <source>Limb movements in sleep</source>
        <translation>睡眠中肢体运动</translation>
    </message>
    <message>
        <source>PLMS</source>
        <translation>PLMS</translation>
    </message>
    <message>
        <source>PLMS with arousal</source>
        <translation>伴微觉醒的 PLMS</translation>
    </message>
    <message>
        <source>Heart rate</source>
        <translation>心率</translation>
    </message>
    <message>
        <source>Mean in sleep (/min)</source>
        <translation>睡眠中平均（/min）</translation>
    </message>
    <message>
        <source>Lowest in sleep (/min)</source>
        <translation>睡眠中最低（/min）</translation>
    </message>
    <message>
        <source>Highest in sleep (/min)</source>
        <translation>睡眠中最高（/min）</translation>
    </message>
    <message>
        <source>Highest in the recording (/min)</source>
        <translation>记录中最高（/min）</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>所见</translation>
    </message>
    <message>
        <source>Epochs for β</source>
        <translation>用于 β 的帧数</translation>
    </message>
    <message>
        <source>Other apneas</source>
        <translation>其他呼吸暂停</translation>
    </message>
    <message>
        <source>Breathing events by stage</source>
        <translation>各睡眠期的呼吸事件</translation>
    </message>
    <message>
        <source>Breathing events by position</source>
        <translation>各体位的呼吸事件</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>This scoring was signed in Nightscore 0.1, which kept no copy of the report. The results are worked out again from its stored data alone, by today&apos;s definitions, and may differ from those that were signed. Amend it for the results that need the recording.</source>
        <translation>此判读签署于 Nightscore 0.1，该版本未保存报告副本。各数值仅依据其已存数据并按现行定义重新计算，可能与签署时不同。如需依赖记录的数值，请修订。</translation>
    </message>
    <message>
        <source>The recording was not at hand, so oxygen, position and heart rate are left out.</source>
        <translation>记录不可用，因此未包含血氧、体位和心率。</translation>
    </message>
    <message>
        <source>Amended.</source>
        <translation>已修订。</translation>
    </message>
    <message>
        <source>proposals that nobody has decided: %1.</source>
        <translation>尚无人确认的建议：%1。</translation>
    </message>
    <message>
        <source>imported as proposals by rule, and counted although no review is recorded.</source>
        <translation>作为规则建议导入并已计入，但没有审核记录。</translation>
    </message>
    <message>
        <source>ticked as scored, but the recording has no channel for them.</source>
        <translation>已勾选为判读完毕，但记录中没有相应通道。</translation>
    </message>
    <message>
        <source>Proposed findings that nobody has decided: %1.</source>
        <translation>尚无人确认的建议所见：%1。</translation>
    </message>
    <message>
        <source>The indices wait until these unknown labels are mapped or ignored: %1.</source>
        <translation>在映射或忽略这些未知标签之前，不给出指数：%1。</translation>
    </message>
    <message>
        <source>No epoch in bed has a stage.</source>
        <translation>卧床期间没有任何一帧有分期。</translation>
    </message>
    <message>
        <source>The recording has gaps of %1 min in all. Epochs that touch them count as unscored.</source>
        <translation>记录共有 %1 分钟的中断。涉及中断的帧计为未判读。</translation>
    </message>
    <message>
        <source>Epochs %1 to %2 have no stage.</source>
        <translation>第 %1 至 %2 帧没有分期。</translation>
    </message>
    <message>
        <source>Lights off is not marked, so the results start with the analysis.</source>
        <translation>未标记关灯，因此数值从分析开始处算起。</translation>
    </message>
    <message>
        <source>Lights on is not marked, so the results end with the analysis.</source>
        <translation>未标记开灯，因此数值算至分析结束处。</translation>
    </message>
    <message>
        <source>The lights were on from %1 to %2. That counts as time in bed.</source>
        <translation>%1 至 %2 灯亮着，该段计入卧床时间。</translation>
    </message>
    <message>
        <source>Patient details are missing: %1.</source>
        <translation>缺少患者信息：%1。</translation>
    </message>
    <message>
        <source>Hypopneas count as scored: nobody has stated their rule.</source>
        <translation>低通气按判读结果计入：无人说明其规则。</translation>
    </message>
    <message>
        <source>With no usable SpO2, the hypopneas could not be checked against that rule.</source>
        <translation>没有可用的 SpO2，无法按该规则核对低通气。</translation>
    </message>
    <message>
        <source>Arousals are not fully scored, so the AHI by the 3% rule may be too low.</source>
        <translation>微觉醒未判读完毕，因此按 3% 规则的 AHI 可能偏低。</translation>
    </message>
    <message>
        <source>Limits that differ from the defaults: %1.</source>
        <translation>与默认值不同的限值：%1。</translation>
    </message>
    <message>
        <source>Events that are too short or too long for their rule, and count all the same: %1.</source>
        <translation>按规则过短或过长但仍被计入的事件：%1。</translation>
    </message>
    <message>
        <source>Events that overlap another of their family, and count once with it: %1.</source>
        <translation>与同类事件重叠、合并计为一次的事件：%1。</translation>
    </message>
    <message>
        <source>SpO2 is invalid for more than half of the sleep, so no index is measured from it.</source>
        <translation>超过一半的睡眠时间 SpO2 无效，因此不据此测量指数。</translation>
    </message>
    <message>
        <source>β is the aperiodic exponent of %1, without poor fits and marked artefacts.</source>
        <translation>β 是 %1 的非周期指数，不含拟合不佳的帧和已标记的伪迹。</translation>
    </message>
    <message>
        <source>normal</source>
        <translation>正常</translation>
    </message>
    <message>
        <source>mild</source>
        <translation>轻度</translation>
    </message>
    <message>
        <source>moderate</source>
        <translation>中度</translation>
    </message>
    <message>
        <source>severe</source>
        <translation>重度</translation>
    </message>
    <message>
        <source>a signed report is damaged</source>
        <translation>一份已签署的报告已损坏</translation>
    </message>
    <message>
        <source>Hypopnea rule: %1 → %2</source>
        <translation>低通气规则：%1 → %2</translation>
    </message>
    <message>
        <source>Limits of the event rules changed</source>
        <translation>已更改事件规则的限值</translation>
    </message>
    <message>
        <source>What is fully scored changed</source>
        <translation>已更改判读完毕的项目</translation>
    </message>
    <message>
        <source>The report&apos;s text or content changed</source>
        <translation>已更改报告的文字或内容</translation>
    </message>
    <message>
        <source>Label &apos;%1&apos; mapped to %2</source>
        <translation>标签“%1”已映射为%2</translation>
    </message>
    <message>
        <source>Events accepted in bulk: %1</source>
        <translation>批量接受的事件：%1</translation>
    </message>
    <message>
        <source>Events rejected in bulk: %1</source>
        <translation>批量拒绝的事件：%1</translation>
    </message>
    <message>
        <source>Autonomic arousal</source>
        <translation>自主神经性微觉醒</translation>
    </message>
    <message>
        <source>Hypoventilation</source>
        <translation>肺泡低通气</translation>
    </message>
    <message>
        <source>Bradycardia</source>
        <translation>心动过缓</translation>
    </message>
    <message>
        <source>Tachycardia</source>
        <translation>心动过速</translation>
    </message>
    <message>
        <source>Cardiac pause</source>
        <translation>心脏停搏</translation>
    </message>
    <message>
        <source>Atrial fibrillation</source>
        <translation>心房颤动</translation>
    </message>
    <message>
        <source>Other arrhythmia</source>
        <translation>其他心律失常</translation>
    </message>
    <message>
        <source>Bruxism</source>
        <translation>磨牙</translation>
    </message>
    <message>
        <source>REM without atonia</source>
        <translation>R 期无肌张力弛缓</translation>
    </message>
    <message>
        <source>Analysis start</source>
        <translation>分析开始</translation>
    </message>
    <message>
        <source>Analysis stop</source>
        <translation>分析结束</translation>
    </message>
    <message>
        <source>Calibration</source>
        <translation>定标</translation>
    </message>
    <message>
        <source>Ignored</source>
        <translation>已忽略</translation>
    </message>
    <message>
        <source>Spindle</source>
        <translation>纺锤波</translation>
    </message>
    <message>
        <source>K-complex</source>
        <translation>K 复合波</translation>
    </message>
    <message>
        <source>Slow wave</source>
        <translation>慢波</translation>
    </message>
    <message>
        <source>Rapid eye movement</source>
        <translation>快速眼动</translation>
    </message>
    <message>
        <source>Heartbeat</source>
        <translation>心搏</translation>
    </message>
    <message>
        <source>Obstructive hypopnea</source>
        <translation>阻塞性低通气</translation>
    </message>
    <message>
        <source>Central hypopnea</source>
        <translation>中枢性低通气</translation>
    </message>
    <message>
        <source>Mixed hypopnea</source>
        <translation>混合性低通气</translation>
    </message>
    <message>
        <source>Respiratory arousal</source>
        <translation>呼吸相关微觉醒</translation>
    </message>
    <message>
        <source>Limb movement arousal</source>
        <translation>肢体运动相关微觉醒</translation>
    </message>
    <message>
        <source>Spontaneous arousal</source>
        <translation>自发微觉醒</translation>
    </message>
    <message>
        <source>Left leg movement</source>
        <translation>左腿运动</translation>
    </message>
    <message>
        <source>Right leg movement</source>
        <translation>右腿运动</translation>
    </message>
    <message>
        <source>Movement of both legs</source>
        <translation>双腿运动</translation>
    </message>
    <message>
        <source>Movement artefact</source>
        <translation>运动伪迹</translation>
    </message>
    <message>
        <source>Electrode pop</source>
        <translation>电极爆裂伪迹</translation>
    </message>
    <message>
        <source>Sweat artefact</source>
        <translation>出汗伪迹</translation>
    </message>
    <message>
        <source>4%</source>
        <translation>4%</translation>
    </message>
    <message>
        <source>as scored</source>
        <translation>按判读结果</translation>
    </message>
    <message>
        <source>Epochs whose knee is negative: %1 of %2. Their spectra have no bend in the fit&apos;s range, so their knees mean nothing; fit them without one.</source>
        <translation>拐点为负的帧：%1 / %2。其频谱在拟合范围内没有弯折，拐点没有意义；请不带拐点拟合。</translation>
    </message>
    <message>
        <source>its spectra would pass the limit of 512 MiB. End the fit at a lower frequency</source>
        <translation>其频谱将超过 512 MiB 的上限。请降低拟合的最高频率</translation>
    </message>
    <message>
        <source>a waveform model takes up to 186 hours, summed over the leads. Choose fewer leads, or a model that works on features</source>
        <translation>波形模型最多处理各导联合计 186 小时。请减少导联，或选用基于特征的模型</translation>
    </message>
    <message>
        <source>nightscore-nn gave an answer that does not fit the request (%1)</source>
        <translation>nightscore-nn 的应答与请求不符（%1）</translation>
    </message>
    <message>
        <source>it speaks version %1 of the pipe, and this program version %2. Use the nightscore-nn of this release</source>
        <translation>它使用第 %1 版管道协议，而本程序使用第 %2 版。请使用本版本附带的 nightscore-nn</translation>
    </message>
    <message>
        <source>Oxygen and heart rate</source>
        <translation>血氧和心率</translation>
    </message>
    <message>
        <source>Open the file by itself to decide.</source>
        <translation>请单独打开该文件以作决定。</translation>
    </message>
    <message>
        <source>The database is read-only, so nothing can be changed.</source>
        <translation>数据库为只读，无法作任何更改。</translation>
    </message>
    <message>
        <source>This stretch is marked already: %1. It is now selected.</source>
        <translation>此段已有标记：%1。现已选中。</translation>
    </message>
    <message>
        <source>Signing</source>
        <translation>正在签署</translation>
    </message>
    <message>
        <source>Some edits are not saved yet, so nothing was signed.</source>
        <translation>部分更改尚未保存，因此未签署。</translation>
    </message>
    <message>
        <source>This case was erased, or a backup was restored, while it was open. Your work goes on as case %1.</source>
        <translation>此病例在打开期间被删除，或恢复了备份。您的工作将作为病例 %1 继续。</translation>
    </message>
    <message>
        <source>Another program changed scoring #%1, or restored a backup. Your work goes on as scoring #%2, and nothing was overwritten.</source>
        <translation>另一个程序更改了判读 #%1，或恢复了备份。您的工作将作为判读 #%2 继续，没有任何内容被覆盖。</translation>
    </message>
    <message>
        <source>%1, so the night is left out.</source>
        <translation>%1，因此略去这一夜。</translation>
    </message>
    <message>
        <source>all its stages are a model&apos;s proposal that no person has reviewed</source>
        <translation>其全部分期都是未经人工审核的模型建议</translation>
    </message>
    <message>
        <source>%1: stages that are a model&apos;s unreviewed proposal, and count as unscored: %2.</source>
        <translation>%1：属于未经审核的模型建议、按未判读计的分期：%2。</translation>
    </message>
    <message>
        <source>Anonymous copies</source>
        <translation>匿名副本</translation>
    </message>
    <message>
        <source>Copies written: %1. Files that failed: %2. This list is the only record of whose each copy is: keep it apart from them.</source>
        <translation>已写入副本：%1。失败的文件：%2。此列表是各副本归属的唯一记录：请与副本分开保存。</translation>
    </message>
    <message>
        <source>The folder of recordings</source>
        <translation>记录所在的文件夹</translation>
    </message>
    <message>
        <source>The folder for the copies</source>
        <translation>存放副本的文件夹</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>A copy has the same samples and known annotations, and no name, date or free text. The recording is not touched.</source>
        <translation>副本含有相同的采样和已知注释，不含姓名、日期或自由文本。原记录不会改动。</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>The open recording</source>
        <translation>当前打开的记录</translation>
    </message>
    <message>
        <source>A recording</source>
        <translation>一份记录</translation>
    </message>
    <message>
        <source>A folder of recordings</source>
        <translation>一个文件夹的记录</translation>
    </message>
    <message>
        <source>%1; another version is open</source>
        <translation>%1；另有版本正在处理</translation>
    </message>
    <message>
        <source>Patient and study…</source>
        <translation>患者与检查…</translation>
    </message>
    <message>
        <source>Erase a signed case</source>
        <translation>删除已签署的病例</translation>
    </message>
    <message>
        <source>%1 has signed its report, which is erased with it. To go on, type that name.</source>
        <translation>%1 已签署其报告，报告将一并删除。如要继续，请输入该姓名。</translation>
    </message>
    <message>
        <source>Signer&apos;s name</source>
        <translation>签署者姓名</translation>
    </message>
    <message>
        <source>That is not the signer&apos;s name.</source>
        <translation>这不是签署者的姓名。</translation>
    </message>
    <message>
        <source>Times are</source>
        <translation>时间表示</translation>
    </message>
    <message>
        <source>starts</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>changes of stage</source>
        <translation>分期变化</translation>
    </message>
    <message>
        <source>single epochs</source>
        <translation>单帧</translation>
    </message>
    <message>
        <source>ends</source>
        <translation>终点</translation>
    </message>
    <message>
        <source>durations</source>
        <translation>时长</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>单位</translation>
    </message>
    <message>
        <source>Empty lines</source>
        <translation>空行</translation>
    </message>
    <message>
        <source>Undecided</source>
        <translation>未决定</translation>
    </message>
    <message>
        <source>unscored</source>
        <translation>未判读</translation>
    </message>
    <message>
        <source>skipped</source>
        <translation>跳过</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>编码</translation>
    </message>
    <message>
        <source>Seconds a value</source>
        <translation>每个值的秒数</translation>
    </message>
    <message>
        <source>Ignore the undecided</source>
        <translation>忽略未决定的</translation>
    </message>
    <message>
        <source>Unknown labels</source>
        <translation>未知标签</translation>
    </message>
    <message>
        <source>This scoring has no unknown label.</source>
        <translation>此判读没有未知标签。</translation>
    </message>
    <message>
        <source>Say what each label means. Indices wait while one that could count is undecided.</source>
        <translation>请说明每个标签的含义。只要有可能计入的标签未决定，就不给出指数。</translation>
    </message>
    <message>
        <source>Patient and study</source>
        <translation>患者与检查</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>档案</translation>
    </message>
    <message>
        <source>The patient&apos;s studies</source>
        <translation>该患者的检查</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>更改</translation>
    </message>
    <message>
        <source>A signed report keeps the details that it was signed with. Amend the scoring to issue it with these.</source>
        <translation>已签署的报告保留签署时的信息。如需以这些信息出具报告，请修订判读。</translation>
    </message>
    <message>
        <source>It is another case&apos;s patient…</source>
        <translation>属于另一病例的患者…</translation>
    </message>
    <message>
        <source>Name, ID, birth date and sex change for all %1 studies of this patient.</source>
        <translation>姓名、ID、出生日期和性别的更改适用于该患者的全部 %1 次检查。</translation>
    </message>
    <message>
        <source>Case</source>
        <translation>病例</translation>
    </message>
    <message>
        <source>Choose a study of the same patient</source>
        <translation>选择同一患者的一次检查</translation>
    </message>
    <message>
        <source>Select a study.</source>
        <translation>请选择一次检查。</translation>
    </message>
    <message>
        <source>By</source>
        <translation>更改者</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>字段</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>更改前</translation>
    </message>
    <message>
        <source>After</source>
        <translation>更改后</translation>
    </message>
    <message>
        <source>It is not this patient&apos;s</source>
        <translation>不属于该患者</translation>
    </message>
    <message>
        <source>Agreement (%)</source>
        <translation>一致率 (%)</translation>
    </message>
    <message>
        <source>Epochs reviewed (%)</source>
        <translation>已复核的帧 (%)</translation>
    </message>
    <message>
        <source>fixed</source>
        <translation>固定</translation>
    </message>
    <message>
        <source>learning</source>
        <translation>学习</translation>
    </message>
    <message>
        <source>Review by a simulated scorer. Nights: %1</source>
        <translation>由模拟判读者复核。夜数：%1</translation>
    </message>
    <message>
        <source>An editable copy. The signatures cover the PDF alone.</source>
        <translation>可编辑副本。签名仅对 PDF 有效。</translation>
    </message>
    <message>
        <source>Nightscore %1, not a medical device</source>
        <translation>Nightscore %1，非医疗器械</translation>
    </message>
    <message>
        <source>This build of Qt cannot write OpenDocument text.</source>
        <translation>此 Qt 版本无法写入 OpenDocument 文本。</translation>
    </message>
    <message>
        <source>Age %1</source>
        <translation>年龄 %1</translation>
    </message>
    <message>
        <source>Referred by: %1</source>
        <translation>转诊医师：%1</translation>
    </message>
    <message>
        <source>Indication: %1</source>
        <translation>检查指征：%1</translation>
    </message>
    <message>
        <source>per hour</source>
        <translation>次/小时</translation>
    </message>
    <message>
        <source>minutes</source>
        <translation>分钟</translation>
    </message>
    <message>
        <source>AHI as scored</source>
        <translation>AHI（按判读）</translation>
    </message>
    <message>
        <source>AHI, 3% or arousal</source>
        <translation>AHI（3% 或微觉醒）</translation>
    </message>
    <message>
        <source>AHI, 4%</source>
        <translation>AHI（4%）</translation>
    </message>
    <message>
        <source>Lowest SpO2</source>
        <translation>最低 SpO2</translation>
    </message>
    <message>
        <source>Sleep time</source>
        <translation>睡眠时间</translation>
    </message>
    <message>
        <source>Sleep efficiency</source>
        <translation>睡眠效率</translation>
    </message>
    <message>
        <source>Sleep latency</source>
        <translation>睡眠潜伏期</translation>
    </message>
    <message>
        <source>REM latency</source>
        <translation>R 期潜伏期</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Hypopnea rule: %1</source>
        <translation>低通气规则：%1</translation>
    </message>
    <message>
        <source>not signed</source>
        <translation>未签署</translation>
    </message>
    <message>
        <source>account %1</source>
        <translation>账户 %1</translation>
    </message>
    <message>
        <source>Interpretation</source>
        <translation>医师解读</translation>
    </message>
    <message>
        <source>Signatures</source>
        <translation>签名</translation>
    </message>
    <message>
        <source>Scorer: %1</source>
        <translation>判读者：%1</translation>
    </message>
    <message>
        <source>Physician: %1</source>
        <translation>医师：%1</translation>
    </message>
    <message>
        <source>Signed in Nightscore 0.1, and worked out again from the stored scoring.</source>
        <translation>签署于 Nightscore 0.1，依据已存判读重新计算。</translation>
    </message>
    <message>
        <source>Open points:</source>
        <translation>未决事项：</translation>
    </message>
    <message>
        <source>Signed over these open points:</source>
        <translation>签署时仍有以下未决事项：</translation>
    </message>
    <message>
        <source>Without results</source>
        <translation>无数值的项目</translation>
    </message>
    <message>
        <source>EEG findings</source>
        <translation>脑电图所见</translation>
    </message>
    <message>
        <source>ECG findings</source>
        <translation>心电图所见</translation>
    </message>
    <message>
        <source>Behaviour</source>
        <translation>行为</translation>
    </message>
    <message>
        <source>The technologist&apos;s comments</source>
        <translation>技师备注</translation>
    </message>
    <message>
        <source>Notes during the night</source>
        <translation>夜间记录</translation>
    </message>
    <message>
        <source>Epoch %1</source>
        <translation>第 %1 帧</translation>
    </message>
    <message>
        <source>The lab&apos;s report</source>
        <translation>实验室的报告</translation>
    </message>
    <message>
        <source>Logo</source>
        <translation>标志</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>纸张</translation>
    </message>
    <message>
        <source>Hypopnea rule of new scorings</source>
        <translation>新判读的低通气规则</translation>
    </message>
    <message>
        <source>Stock phrases, one a line</source>
        <translation>常用语，每行一条</translation>
    </message>
    <message>
        <source>None of these changes a report that is signed.</source>
        <translation>这些设置都不会改变已签署的报告。</translation>
    </message>
    <message>
        <source>I have reviewed the imported proposals</source>
        <translation>我已审核导入的建议</translation>
    </message>
    <message>
        <source>Position values</source>
        <translation>体位取值</translation>
    </message>
    <message>
        <source>Phrases</source>
        <translation>常用语</translation>
    </message>
    <message>
        <source>Edit the phrases…</source>
        <translation>编辑常用语…</translation>
    </message>
    <message>
        <source>No point is open.</source>
        <translation>没有未决事项。</translation>
    </message>
    <message>
        <source>Signed and frozen. Scoring &gt; Amend makes a new version.</source>
        <translation>已签署并冻结。通过“判读 &gt; 修订”可创建新版本。</translation>
    </message>
    <message>
        <source>Sign as the physician</source>
        <translation>以医师身份签署</translation>
    </message>
    <message>
        <source>The report is still reading the recording. Try again when that is done.</source>
        <translation>报告仍在读取记录。请在完成后重试。</translation>
    </message>
    <message>
        <source>Editable document</source>
        <translation>可编辑文档</translation>
    </message>
    <message>
        <source>The report is still reading the recording. Sign when that is done.</source>
        <translation>报告仍在读取记录。请在完成后签署。</translation>
    </message>
    <message>
        <source>These points are open. Double-click one to go to it.</source>
        <translation>以下事项未决。双击可前往相应位置。</translation>
    </message>
    <message>
        <source>Sign over them. The report prints them</source>
        <translation>仍然签署。报告中将列出这些事项</translation>
    </message>
    <message>
        <source>Settle the open points, or tick that you sign over them.</source>
        <translation>请处理未决事项，或勾选仍然签署。</translation>
    </message>
    <message>
        <source>%1 has signed the scoring. Your signature adds the interpretation to that report, and then nothing in it can change.</source>
        <translation>%1 已签署判读。您的签名将把解读加入该报告，此后报告内容不可更改。</translation>
    </message>
    <message>
        <source>Physician&apos;s name</source>
        <translation>医师姓名</translation>
    </message>
    <message>
        <source>Open points</source>
        <translation>未决事项</translation>
    </message>
    <message>
        <source>Double-click a point to go to it.</source>
        <translation>双击某一事项可前往相应位置。</translation>
    </message>
    <message>
        <source>Start the lab&apos;s new scorings with these too</source>
        <translation>实验室的新判读也采用这些限值</translation>
    </message>
    <message>
        <source>read-only</source>
        <translation>只读</translation>
    </message>
    <message>
        <source>Another program has erased this case or restored a backup, so what you see is no longer stored. Your next change stores it again.</source>
        <translation>另一个程序删除了此病例或恢复了备份，您看到的内容已不在数据库中。下一次更改会将其重新保存。</translation>
    </message>
    <message>
        <source>Store it now</source>
        <translation>立即保存</translation>
    </message>
    <message>
        <source>%1. Your scoring is safe. Close the night, and find its recording again.</source>
        <translation>%1。您的判读是安全的。请关闭此夜记录，并重新查找其记录文件。</translation>
    </message>
    <message>
        <source>Whose recording is this?</source>
        <translation>这是谁的记录？</translation>
    </message>
    <message>
        <source>It belongs to this case</source>
        <translation>属于此病例</translation>
    </message>
    <message>
        <source>Make a new case</source>
        <translation>新建病例</translation>
    </message>
    <message>
        <source>Edits that are not saved yet: %1. The window closes as soon as they are; closing it anyway loses them.</source>
        <translation>尚未保存的更改：%1。保存完成后窗口即关闭；强行关闭将丢失这些更改。</translation>
    </message>
    <message>
        <source>A report holds at most %1 signal pages.</source>
        <translation>一份报告最多包含 %1 个信号页。</translation>
    </message>
    <message>
        <source>The report now prints epoch %1.</source>
        <translation>报告现在包含第 %1 帧。</translation>
    </message>
    <message>
        <source>The report no longer prints epoch %1.</source>
        <translation>报告不再包含第 %1 帧。</translation>
    </message>
    <message>
        <source>Put this page in the report, or take it out</source>
        <translation>将此页加入报告或从中移除</translation>
    </message>
    <message>
        <source>Log of faults</source>
        <translation>故障日志</translation>
    </message>
    <message>
        <source>It holds no patient details, and is kept in %1.</source>
        <translation>其中不含患者信息，保存在 %1。</translation>
    </message>
    <message>
        <source>No fault has been logged.</source>
        <translation>尚无故障记录。</translation>
    </message>
    <message>
        <source>Epochs %1 to %2 accepted</source>
        <translation>已接受第 %1 至 %2 帧</translation>
    </message>
    <message>
        <source>Preparing to learn</source>
        <translation>正在准备学习</translation>
    </message>
    <message>
        <source>Second look</source>
        <translation>复核</translation>
    </message>
    <message>
        <source>No events are proposed in blind scoring.</source>
        <translation>盲法判读时不建议事件。</translation>
    </message>
    <message>
        <source>Accepted, with what is linked: %1</source>
        <translation>已连同关联事件接受：%1</translation>
    </message>
    <message>
        <source>Rejected, with what is linked: %1</source>
        <translation>已连同关联事件拒绝：%1</translation>
    </message>
    <message>
        <source>%1 cannot be changed to: %2</source>
        <translation>%1 不能改为：%2</translation>
    </message>
    <message>
        <source>There is no other type for: %1</source>
        <translation>没有其他类型可用于：%1</translation>
    </message>
    <message>
        <source>Nothing near this event can be linked to it.</source>
        <translation>此事件附近没有可关联的事件。</translation>
    </message>
    <message>
        <source>overlaps another, and counts once with it</source>
        <translation>与另一事件重叠，合计一次</translation>
    </message>
    <message>
        <source>linked: %1</source>
        <translation>关联：%1</translation>
    </message>
    <message>
        <source>confidence %1</source>
        <translation>置信度 %1</translation>
    </message>
    <message>
        <source>Arousal and movement</source>
        <translation>微觉醒与运动</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>心脏</translation>
    </message>
    <message>
        <source>Notes and marks</source>
        <translation>备注与标记</translation>
    </message>
    <message>
        <source>Finding spindles and other patterns</source>
        <translation>正在查找纺锤波等波形</translation>
    </message>
    <message>
        <source>The proposal cannot learn from your stages. %1</source>
        <translation>建议无法从您的分期中学习。%1</translation>
    </message>
    <message>
        <source>Your last stages restaged no other epoch.</source>
        <translation>没有帧随您最近的分期而改变。</translation>
    </message>
    <message>
        <source>Followed, %1 of %2: now %3. The model&apos;s first proposal was %4.</source>
        <translation>随之改变，第 %1 个，共 %2 个：现为 %3。模型最初建议为 %4。</translation>
    </message>
    <message>
        <source>Usual</source>
        <translation>常规</translation>
    </message>
    <message>
        <source>%1 %2 per row</source>
        <translation>每行 %1 %2</translation>
    </message>
    <message>
        <source>As recorded</source>
        <translation>按记录原样</translation>
    </message>
    <message>
        <source>As its label suggests</source>
        <translation>按标签推断</translation>
    </message>
    <message>
        <source>Roles of the channels</source>
        <translation>通道用途</translation>
    </message>
    <message>
        <source>Gain</source>
        <translation>增益</translation>
    </message>
    <message>
        <source>Low-frequency filter</source>
        <translation>低频滤波</translation>
    </message>
    <message>
        <source>High-frequency filter</source>
        <translation>高频滤波</translation>
    </message>
    <message>
        <source>Role: %1</source>
        <translation>用途：%1</translation>
    </message>
    <message>
        <source>What its values mean…</source>
        <translation>数值含义…</translation>
    </message>
    <message>
        <source>Hide %1</source>
        <translation>隐藏 %1</translation>
    </message>
    <message>
        <source>Show again</source>
        <translation>重新显示</translation>
    </message>
    <message>
        <source>Reset all rows</source>
        <translation>重置所有行</translation>
    </message>
    <message>
        <source>Its desaturation</source>
        <translation>关联的氧减</translation>
    </message>
    <message>
        <source>Its arousal</source>
        <translation>关联的微觉醒</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Let the rules decide</source>
        <translation>由规则决定</translation>
    </message>
    <message>
        <source>Subtype</source>
        <translation>亚型</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Give a start from %1 to %2.</source>
        <translation>请输入 %1 至 %2 之间的开始时间。</translation>
    </message>
    <message>
        <source>Propose</source>
        <translation>建议</translation>
    </message>
    <message>
        <source>Flow channel</source>
        <translation>气流通道</translation>
    </message>
    <message>
        <source>Whichever shows breathing</source>
        <translation>有呼吸波形的通道</translation>
    </message>
    <message>
        <source>Tick at least one kind of event.</source>
        <translation>请至少勾选一类事件。</translation>
    </message>
    <message>
        <source>Recorders code positions differently. Write, for example: %1</source>
        <translation>各记录仪的体位编码不同。例如可写：%1</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>Accepted or drawn</source>
        <translation>已接受或手绘</translation>
    </message>
    <message>
        <source>All types</source>
        <translation>所有类型</translation>
    </message>
    <message>
        <source>Any confidence</source>
        <translation>任意置信度</translation>
    </message>
    <message>
        <source>Confidence from %1</source>
        <translation>置信度不低于 %1</translation>
    </message>
    <message>
        <source>Confidence under %1</source>
        <translation>置信度低于 %1</translation>
    </message>
    <message>
        <source>Selected: %1 of %2</source>
        <translation>已选 %1 个，共 %2 个</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>全选</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>接受</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>拒绝</translation>
    </message>
    <message>
        <source>A full pass needs proposed stages.</source>
        <translation>全程浏览需要先有建议的分期。</translation>
    </message>
    <message>
        <source>Full pass. Any key stops it.</source>
        <translation>全程浏览中，按任意键停止。</translation>
    </message>
    <message>
        <source>The night has ended.</source>
        <translation>已到整夜结尾。</translation>
    </message>
    <message>
        <source>This epoch is doubtful.</source>
        <translation>此帧存疑。</translation>
    </message>
    <message>
        <source>Epochs seen in this pass: %1.</source>
        <translation>本次浏览已看帧数：%1。</translation>
    </message>
    <message>
        <source>Other events</source>
        <translation>其他事件</translation>
    </message>
    <message>
        <source>How to review</source>
        <translation>审阅方式</translation>
    </message>
    <message>
        <source>Agreement to aim for (%)</source>
        <translation>目标一致率（%）</translation>
    </message>
    <message>
        <source>Doubtful epochs</source>
        <translation>存疑帧</translation>
    </message>
    <message>
        <source>As many as the aim needs</source>
        <translation>达到目标所需的数量</translation>
    </message>
    <message>
        <source>All under a limit of confidence</source>
        <translation>低于置信度下限的全部帧</translation>
    </message>
    <message>
        <source>Order of the doubts</source>
        <translation>存疑帧顺序</translation>
    </message>
    <message>
        <source>In time</source>
        <translation>按时间</translation>
    </message>
    <message>
        <source>Least sure first</source>
        <translation>最不确定者优先</translation>
    </message>
    <message>
        <source>A stage key on a doubtful epoch goes to the next doubt</source>
        <translation>在存疑帧上按分期键后转到下一存疑帧</translation>
    </message>
    <message>
        <source>The proposal learns from my stages</source>
        <translation>建议从我的分期中学习</translation>
    </message>
    <message>
        <source>Full pass: seconds for each page</source>
        <translation>全程浏览：每页秒数</translation>
    </message>
    <message>
        <source>Full pass: at a doubtful epoch</source>
        <translation>全程浏览：遇到存疑帧时</translation>
    </message>
    <message>
        <source>Stop there</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Slow down</source>
        <translation>减速</translation>
    </message>
    <message>
        <source>%1 (uncertain)</source>
        <translation>%1（不确定）</translation>
    </message>
    <message>
        <source>%1 (set by hand)</source>
        <translation>%1（手动设置）</translation>
    </message>
    <message>
        <source>A role says what a channel measures, for staging, events and the page. It is kept for all recordings of this recorder.</source>
        <translation>用途说明通道测量的内容，供分期、事件和页面使用，并适用于此记录仪的所有记录。</translation>
    </message>
    <message>
        <source>Hidden rows: %1</source>
        <translation>隐藏的行：%1</translation>
    </message>
    <message>
        <source>Scored</source>
        <translation>已判读</translation>
    </message>
    <message>
        <source>Suggested</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Your other stages of this night speak against these. Click one to see its epoch.</source>
        <translation>您对本夜其他帧的分期与这些帧不符。单击可查看该帧。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Your other stages speak for %1 here.</source>
        <translation>您的其他分期提示此处为 %1。</translation>
    </message>
    <message>
        <source>Leave blind scoring to take a second look.</source>
        <translation>请退出盲法判读后再复核。</translation>
    </message>
    <message>
        <source>Stages that deserve a second look: %1</source>
        <translation>值得复核的分期：%1</translation>
    </message>
    <message>
        <source>Choose what to propose…</source>
        <translation>选择要建议的事件…</translation>
    </message>
    <message>
        <source>Show spindles and other patterns</source>
        <translation>显示纺锤波等波形</translation>
    </message>
    <message>
        <source>Previous proposed event</source>
        <translation>上一个建议事件</translation>
    </message>
    <message>
        <source>Change to the next subtype</source>
        <translation>改为下一亚型</translation>
    </message>
    <message>
        <source>Link another desaturation, or none</source>
        <translation>关联另一氧减或不关联</translation>
    </message>
    <message>
        <source>Link another arousal, or none</source>
        <translation>关联另一微觉醒或不关联</translation>
    </message>
    <message>
        <source>Change event</source>
        <translation>更改事件</translation>
    </message>
    <message>
        <source>Next restaged epoch</source>
        <translation>下一个随之改变的帧</translation>
    </message>
    <message>
        <source>Previous restaged epoch</source>
        <translation>上一个随之改变的帧</translation>
    </message>
    <message>
        <source>Learning is on.</source>
        <translation>学习已开启。</translation>
    </message>
    <message>
        <source>Learning is off.</source>
        <translation>学习已关闭。</translation>
    </message>
    <message>
        <source>Accept, and go to the next doubt</source>
        <translation>接受并转到下一存疑帧</translation>
    </message>
    <message>
        <source>Full pass from here</source>
        <translation>从此处全程浏览</translation>
    </message>
    <message>
        <source>Unknown labels that were taken as remarks, and not counted: %1.</source>
        <translation>视为备注而未计入的未知标签：%1。</translation>
    </message>
    <message>
        <source>Alpha</source>
        <translation>α 波</translation>
    </message>
    <message>
        <source>Chin and eyes on R</source>
        <translation>下颌与眼动对 R 的修正</translation>
    </message>
    <message>
        <source>No epoch was staged, so there is nothing to explain.</source>
        <translation>没有任何一帧被分期，因此无可解释。</translation>
    </message>
    <message>
        <source>Epoch %1 was not staged, so there is nothing to explain.</source>
        <translation>第 %1 帧未分期，因此无可解释。</translation>
    </message>
    <message>
        <source>EEG delta</source>
        <translation>脑电 δ</translation>
    </message>
    <message>
        <source>EEG theta</source>
        <translation>脑电 θ</translation>
    </message>
    <message>
        <source>EEG alpha</source>
        <translation>脑电 α</translation>
    </message>
    <message>
        <source>EEG sigma and beta</source>
        <translation>脑电 σ 与 β</translation>
    </message>
    <message>
        <source>EEG over 25 Hz</source>
        <translation>25 Hz 以上脑电</translation>
    </message>
    <message>
        <source>EEG slow bursts</source>
        <translation>脑电慢波阵发</translation>
    </message>
    <message>
        <source>EEG fast bursts</source>
        <translation>脑电快波阵发</translation>
    </message>
    <message>
        <source>EEG bandwidth</source>
        <translation>脑电带宽</translation>
    </message>
    <message>
        <source>EOG under 4 Hz</source>
        <translation>4 Hz 以下眼电</translation>
    </message>
    <message>
        <source>EOG over 4 Hz</source>
        <translation>4 Hz 以上眼电</translation>
    </message>
    <message>
        <source>Occipital under 8 Hz</source>
        <translation>枕区 8 Hz 以下</translation>
    </message>
    <message>
        <source>Occipital alpha</source>
        <translation>枕区 α</translation>
    </message>
    <message>
        <source>Occipital over 12 Hz</source>
        <translation>枕区 12 Hz 以上</translation>
    </message>
    <message>
        <source>Chin EMG</source>
        <translation>下颌肌电</translation>
    </message>
    <message>
        <source>%1% of the epoch</source>
        <translation>占本帧 %1%</translation>
    </message>
    <message>
        <source>Alpha in more than half of an epoch means W.</source>
        <translation>α 波占一帧的一半以上即为 W。</translation>
    </message>
    <message>
        <source>N3 is where slow waves fill a fifth of an epoch or more.</source>
        <translation>慢波占一帧的五分之一或以上即为 N3。</translation>
    </message>
    <message>
        <source>%1 µV, %2 × usual</source>
        <translation>%1 µV，平常的 %2 倍</translation>
    </message>
    <message>
        <source>The chin is at its lowest in R, unless atonia is lost.</source>
        <translation>除非肌张力弛缓缺失，下颌肌电在 R 期最低。</translation>
    </message>
    <message>
        <source>A spindle marks N2.</source>
        <translation>纺锤波是 N2 的标志。</translation>
    </message>
    <message>
        <source>A K-complex with no arousal marks N2.</source>
        <translation>不伴微觉醒的 K 复合波是 N2 的标志。</translation>
    </message>
    <message>
        <source>Eye movements</source>
        <translation>眼动</translation>
    </message>
    <message>
        <source>Rapid eye movements belong to W and R.</source>
        <translation>快速眼动见于 W 和 R。</translation>
    </message>
    <message>
        <source>not measured</source>
        <translation>未测量</translation>
    </message>
    <message>
        <source>This needs the nightscore-nn of this release.</source>
        <translation>这需要本版本的 nightscore-nn。</translation>
    </message>
    <message>
        <source>this model cannot be used: it takes %1 of the %2 twice, or this version does not measure that</source>
        <translation>无法使用此模型：它重复读取 %2 的 %1，或本版本不测量该项</translation>
    </message>
    <message>
        <source>%1 is flat or noisy, so it was left out of staging.</source>
        <translation>%1 平直或噪声过大，分期时未使用。</translation>
    </message>
    <message>
        <source>Epochs in which %1 is flat or noisy, and was left out of staging: %2.</source>
        <translation>%1 平直或噪声过大而未用于分期的帧数：%2。</translation>
    </message>
    <message>
        <source>There is no signal &apos;%1&apos;. Choose from %2.</source>
        <translation>没有信号“%1”。请从 %2 中选择。</translation>
    </message>
    <message>
        <source>The table has no column %1, so its other %2 columns were left out.</source>
        <translation>表中没有 %1 列，因此其余 %2 列未使用。</translation>
    </message>
    <message>
        <source>it has changed since it staged the night. Stage again</source>
        <translation>它在为本夜分期之后已改变。请重新分期</translation>
    </message>
    <message>
        <source>No stage is proposed.</source>
        <translation>没有建议的分期。</translation>
    </message>
    <message>
        <source>Another model made this proposal (%1). Stage again to see the reasons of %2.</source>
        <translation>此建议来自另一个模型（%1）。重新分期后可查看 %2 的依据。</translation>
    </message>
    <message>
        <source>it has %1 states for %2 epochs</source>
        <translation>它有 %1 个状态，而帧数为 %2</translation>
    </message>
    <message>
        <source>The advice needs %1 epochs each of W, NREM and R.</source>
        <translation>该修正需要 W、NREM 和 R 各 %1 帧。</translation>
    </message>
    <message>
        <source>Warning: the training nights have no %1, so the model cannot learn it.</source>
        <translation>警告：训练数据中没有 %1，模型无法学会该期。</translation>
    </message>
    <message>
        <source>Warning: the training nights have too little %1 to learn it well (epochs: %2).</source>
        <translation>警告：训练数据中的 %1 太少，难以学好（帧数：%2）。</translation>
    </message>
    <message>
        <source>How far two scorings of this night agree.</source>
        <translation>本夜两份判读的一致程度。</translation>
    </message>
    <message>
        <source>Influence as CSV…</source>
        <translation>影响导出为 CSV…</translation>
    </message>
    <message>
        <source>The proposal is by another model, %1.</source>
        <translation>建议来自另一个模型：%1。</translation>
    </message>
    <message>
        <source>Measuring the influence…</source>
        <translation>正在测量影响…</translation>
    </message>
    <message>
        <source>Influence is how far the answer of %1 on %2 moves when an epoch is hidden from it, as a share of its column.</source>
        <translation>影响是指遮住某一帧后 %1 在 %2 上的结果变化多少，以占所在列的比例表示。</translation>
    </message>
    <message>
        <source>β and γ are not the EEG bands of those names: they say how steeply the EEG&apos;s power falls with frequency, which rises as sleep deepens.</source>
        <translation>β 和 γ 不是同名的脑电频段：它们表示脑电功率随频率下降的陡峭程度，睡眠越深，数值越大。</translation>
    </message>
    <message>
        <source>The table as CSV…</source>
        <translation>表格导出为 CSV…</translation>
    </message>
    <message>
        <source>How strong each EEG frequency is. Rhythms such as alpha and spindles rise above the sloping line.</source>
        <translation>各脑电频率的强度。α 波、纺锤波等节律高出斜线。</translation>
    </message>
    <message>
        <source>In the model</source>
        <translation>模型内部</translation>
    </message>
    <message>
        <source>A bar to the right, or upwards, speaks for the stage: without it the model is less sure. The neighbours have the colours of their stages.</source>
        <translation>向右或向上的条支持该分期：去掉它，模型的把握就会降低。相邻帧以各自分期的颜色显示。</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>来自 %1</translation>
    </message>
    <message>
        <source>It gave %1 before your reviews</source>
        <translation>在您复核之前为 %1</translation>
    </message>
    <message>
        <source>Neighbouring epochs</source>
        <translation>相邻帧</translation>
    </message>
    <message>
        <source>EOG, chin and an occipital lead are read beside them, by the channels&apos; roles.</source>
        <translation>眼电、下颌肌电和枕区导联按通道角色一并读取。</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>依据</translation>
    </message>
    <message>
        <source>Click a row to see it on the trace, and again for the next.</source>
        <translation>单击一行可在波形上查看，再次单击查看下一处。</translation>
    </message>
    <message>
        <source>Against %1:</source>
        <translation>不支持 %1：</translation>
    </message>
    <message>
        <source>None of this speaks against %1.</source>
        <translation>以上均不与 %1 矛盾。</translation>
    </message>
    <message>
        <source>In the model, for and against %1</source>
        <translation>模型内部：支持与反对 %1</translation>
    </message>
    <message>
        <source>On the trace</source>
        <translation>波形上</translation>
    </message>
    <message>
        <source>model: %1 %2</source>
        <translation>模型：%1 %2</translation>
    </message>
    <message>
        <source>Date, if the file has none</source>
        <translation>日期（文件无日期时）</translation>
    </message>
    <message>
        <source>%1 is in the future, or too long ago.</source>
        <translation>%1 在将来，或过于久远。</translation>
    </message>
    <message>
        <source>Write the date as year-month-day, such as 1961-04-28.</source>
        <translation>请按年-月-日填写日期，例如 1961-04-28。</translation>
    </message>
    <message>
        <source>apneas not typed</source>
        <translation>呼吸暂停未分型</translation>
    </message>
    <message>
        <source>Remove the events of these families that are scored already: %1</source>
        <translation>移除这些类别中已判读的事件：%1</translation>
    </message>
    <message>
        <source>Amended, in place of an earlier report. Reason: %1</source>
        <translation>修订版，取代先前的报告。原因：%1</translation>
    </message>
    <message>
        <source>%1 is flat, so no eye movement is found.</source>
        <translation>%1 信号平直，因此无法检出眼动。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; seems to be of a 12-hour clock. Add AM and PM, or use 24 hours</source>
        <translation>“%1”似乎是 12 小时制。请加上 AM 和 PM，或使用 24 小时制</translation>
    </message>
    <message>
        <source>its starts are in milliseconds, and its durations have no unit. Name their column duration (ms) or duration (s)</source>
        <translation>其开始时间以毫秒计，而持续时间没有单位。请将该列命名为 duration (ms) 或 duration (s)</translation>
    </message>
    <message>
        <source>all its starts lie in the first 30 s, although its epochs go on. Count them from the start of the recording, or give their unit with --time-unit</source>
        <translation>其所有开始时间都在前 30 秒内，而帧号却继续增加。请从记录起点计时，或用 --time-unit 指定单位</translation>
    </message>
    <message>
        <source>Say what these labels mean (--labels). Your answers are remembered.</source>
        <translation>请说明这些标签的含义（--labels）。您的回答会被记住。</translation>
    </message>
    <message>
        <source>Used now: %1</source>
        <translation>当前使用：%1</translation>
    </message>
    <message>
        <source>Apneas with no type, which count in neither the obstructive nor the central AHI: %1.</source>
        <translation>未分型的呼吸暂停，既不计入阻塞性 AHI，也不计入中枢性 AHI：%1。</translation>
    </message>
    <message>
        <source>to score</source>
        <translation>待判读</translation>
    </message>
    <message>
        <source>scoring</source>
        <translation>判读中</translation>
    </message>
    <message>
        <source>awaiting the physician</source>
        <translation>待医师签署</translation>
    </message>
    <message>
        <source>sample of %1</source>
        <translation>%1 的样本</translation>
    </message>
    <message>
        <source>A cohort has from 1 to 20,000 nights.</source>
        <translation>队列须含 1 至 20,000 夜。</translation>
    </message>
    <message>
        <source>it is no result of a cohort, and would be replaced. Choose another folder</source>
        <translation>不是队列的结果，且将被替换。请另选文件夹</translation>
    </message>
    <message>
        <source>its nights or settings are not those of the first shard</source>
        <translation>其记录或设置与第一个分片不同</translation>
    </message>
    <message>
        <source>it needs the column %1</source>
        <translation>需要 %1 列</translation>
    </message>
    <message>
        <source>it names no recording, or one that is listed already</source>
        <translation>未指明记录，或该记录已列出</translation>
    </message>
    <message>
        <source>It has no EEG to analyse.</source>
        <translation>没有可分析的脑电。</translation>
    </message>
    <message>
        <source>%1 is not calibrated, so all that is in µV is left empty.</source>
        <translation>%1 未校准，因此所有以 µV 计的数值留空。</translation>
    </message>
    <message>
        <source>The models learned from this subject, so the audit flatters them.</source>
        <translation>模型曾用该受试者训练，因此审查结果偏好。</translation>
    </message>
    <message>
        <source>which of its scorings is meant: %1? Name its ending with --scoring, or its file in a table&apos;s column scoring</source>
        <translation>应使用哪份判读：%1？请用 --scoring 指明其名称结尾，或在表格的 scoring 列中指明文件</translation>
    </message>
    <message>
        <source>it has no scoring, and no epoch could be staged. %1</source>
        <translation>没有判读，且没有可分期的帧。%1</translation>
    </message>
    <message>
        <source>it holds no results of a cohort</source>
        <translation>不含队列的结果</translation>
    </message>
    <message>
        <source>it is damaged. Analyse the cohort again</source>
        <translation>已损坏。请重新分析队列</translation>
    </message>
    <message>
        <source>N3 (% of sleep)</source>
        <translation>N3（占睡眠 %）</translation>
    </message>
    <message>
        <source>REM (% of sleep)</source>
        <translation>R（占睡眠 %）</translation>
    </message>
    <message>
        <source>Stage changes per hour of sleep</source>
        <translation>每小时睡眠的分期变化</translation>
    </message>
    <message>
        <source>β in N2</source>
        <translation>N2 期的 β</translation>
    </message>
    <message>
        <source>Spindles in N2 (/min)</source>
        <translation>N2 期纺锤波（次/分）</translation>
    </message>
    <message>
        <source>Rejected epochs (%)</source>
        <translation>剔除的帧（%）</translation>
    </message>
    <message>
        <source>it is not the provenance of a cohort</source>
        <translation>不是队列的溯源文件</translation>
    </message>
    <message>
        <source>it is from a newer Nightscore</source>
        <translation>来自更新版本的 Nightscore</translation>
    </message>
    <message>
        <source>%1: its recording or scoring is not that of the run that is repeated</source>
        <translation>%1：其记录或判读与被重复的运行不同</translation>
    </message>
    <message>
        <source>%1: it differs from that of the run that is repeated</source>
        <translation>%1：与被重复的运行不同</translation>
    </message>
    <message>
        <source>That run was made by Nightscore %1 with %2</source>
        <translation>该次运行由 Nightscore %1 使用 %2 完成</translation>
    </message>
    <message>
        <source>the result of %1 is missing, or is of another run. Run it again</source>
        <translation>%1 的结果缺失或属于另一次运行。请重新运行</translation>
    </message>
    <message>
        <source>A band is NAME=LOW-HIGH, such as sigma=12-15: at least 0.5 Hz wide, and up to 100 Hz. This is none: %1</source>
        <translation>频段写作 名称=下限-上限，如 sigma=12-15：宽度至少 0.5 Hz，最高 100 Hz。此项不符：%1</translation>
    </message>
    <message>
        <source>There may be up to 100 bands, of which total is the first.</source>
        <translation>最多 100 个频段，且 total 须为第一个。</translation>
    </message>
    <message>
        <source>A band cannot be named like the column %1.</source>
        <translation>频段不能与 %1 列同名。</translation>
    </message>
    <message>
        <source>The limit for outliers is 1 or more, or 0 to keep all epochs.</source>
        <translation>离群值界限须不小于 1；0 表示保留所有帧。</translation>
    </message>
    <message>
        <source>%1 differs in the pack, and stays as it is here. The pack has: %2</source>
        <translation>病例包中的%1不同，此处保持不变。包中为：%2</translation>
    </message>
    <message>
        <source>From a pack</source>
        <translation>来自病例包</translation>
    </message>
    <message>
        <source>The physician signed another interpretation than the draft here, which read: %1</source>
        <translation>医师签署的解读与此处的草稿不同，草稿为：%1</translation>
    </message>
    <message>
        <source>it is of case %1, but of another or a longer recording than that case has here</source>
        <translation>属于病例 %1，但其记录与此处的不同或更长</translation>
    </message>
    <message>
        <source>Case %1 was not staged. %2</source>
        <translation>病例 %1 未分期。%2</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>样本</translation>
    </message>
    <message>
        <source>Epochs</source>
        <translation>帧数</translation>
    </message>
    <message>
        <source>Stages (%)</source>
        <translation>分期（%）</translation>
    </message>
    <message>
        <source>Breathing events (%)</source>
        <translation>呼吸事件（%）</translation>
    </message>
    <message>
        <source>Arousals (%)</source>
        <translation>微觉醒（%）</translation>
    </message>
    <message>
        <source>Limb movements (%)</source>
        <translation>肢体运动（%）</translation>
    </message>
    <message>
        <source>Scoring %1 is a reliability sample. It is scored by hand, once, and is no result of the study.</source>
        <translation>判读 %1 是一致性样本，仅人工判读一次，不是检查的结果。</translation>
    </message>
    <message>
        <source>A sample needs a study with stages.</source>
        <translation>样本需要有分期的检查。</translation>
    </message>
    <message>
        <source>%1 has a sample of this case already, and has not handed it in.</source>
        <translation>%1 已有本病例的样本，且尚未提交。</translation>
    </message>
    <message>
        <source>Name at least one scorer.</source>
        <translation>请至少指定一名判读者。</translation>
    </message>
    <message>
        <source>This sample is for %1, and your name in the preferences is %2.</source>
        <translation>此样本分配给 %1，而首选项中您的姓名是 %2。</translation>
    </message>
    <message>
        <source>The pack is now case %1. Scorings: %2.</source>
        <translation>病例包现为病例 %1。判读：%2。</translation>
    </message>
    <message>
        <source>Case %1 already has every scoring and signature of the pack.</source>
        <translation>病例 %1 已有包中的全部判读和签名。</translation>
    </message>
    <message>
        <source>Merged into case %1. New scorings: %2. New signatures on its own: %3.</source>
        <translation>已并入病例 %1。新判读：%2。原有判读的新签名：%3。</translation>
    </message>
    <message>
        <source>the recording in it is not that of its case</source>
        <translation>其中的记录不属于该病例</translation>
    </message>
    <message>
        <source>Its recording is now %1.</source>
        <translation>其记录现位于 %1。</translation>
    </message>
    <message>
        <source>The pack holds no recording. Opening the case asks where it is.</source>
        <translation>包中不含记录。打开病例时将询问其位置。</translation>
    </message>
    <message>
        <source>short for a child&apos;s central apnea, with no arousal or desaturation</source>
        <translation>对儿童中枢性呼吸暂停而言过短，且无微觉醒或氧减</translation>
    </message>
    <message>
        <source>Child: fewest breaths that an event lasts</source>
        <translation>儿童：事件至少持续的呼吸次数</translation>
    </message>
    <message>
        <source>Child: central apnea that needs no consequence (s)</source>
        <translation>儿童：无需伴随事件的中枢性呼吸暂停（秒）</translation>
    </message>
    <message>
        <source>the rows do not fit the model&apos;s encoder</source>
        <translation>各行与模型的编码器不符</translation>
    </message>
    <message>
        <source>its output is not a number</source>
        <translation>其输出不是数值</translation>
    </message>
    <message>
        <source>%1 is left out. %2</source>
        <translation>已略去 %1。%2</translation>
    </message>
    <message>
        <source>the pack is damaged or cut short</source>
        <translation>病例包已损坏或不完整</translation>
    </message>
    <message>
        <source>it could not be read to its end</source>
        <translation>未能读到末尾</translation>
    </message>
    <message>
        <source>not every system can store a file of that name. Rename it</source>
        <translation>并非所有系统都能保存此名称的文件。请重命名</translation>
    </message>
    <message>
        <source>the case&apos;s scorings are larger than the limit of 64 MiB for a pack</source>
        <translation>病例的判读超过病例包 64 MiB 的上限</translation>
    </message>
    <message>
        <source>it is no case pack of Nightscore</source>
        <translation>不是 Nightscore 的病例包</translation>
    </message>
    <message>
        <source>it names a file that a pack may not hold</source>
        <translation>所列文件不允许出现在病例包中</translation>
    </message>
    <message>
        <source>it does not describe a case</source>
        <translation>未描述任何病例</translation>
    </message>
    <message>
        <source>a scoring in it does not fit its recording</source>
        <translation>其中一份判读与记录不符</translation>
    </message>
    <message>
        <source>the dates or signatures of a scoring in it are not in order</source>
        <translation>其中一份判读的日期或签名有误</translation>
    </message>
    <message>
        <source>it holds more than the limit of %1 scorings</source>
        <translation>所含判读超过 %1 份的上限</translation>
    </message>
    <message>
        <source>Annotations that lost their channel or were cut to fit 512 bytes: %1.</source>
        <translation>为适应 512 字节而失去通道或被截短的注释：%1。</translation>
    </message>
    <message>
        <source>its signals are shorter than a second</source>
        <translation>信号短于一秒</translation>
    </message>
    <message>
        <source>Assigned to</source>
        <translation>分配给</translation>
    </message>
    <message>
        <source>Due</source>
        <translation>截止日期</translation>
    </message>
    <message>
        <source>Mean sleep latency (min)</source>
        <translation>平均睡眠潜伏期（分）</translation>
    </message>
    <message>
        <source>Sleep-onset REM periods</source>
        <translation>睡眠始发 R 期</translation>
    </message>
    <message>
        <source>Naps with sleep</source>
        <translation>入睡的小睡次数</translation>
    </message>
    <message>
        <source>no naps marked</source>
        <translation>未标记小睡</translation>
    </message>
    <message>
        <source>naps overlap</source>
        <translation>小睡重叠</translation>
    </message>
    <message>
        <source>Naps</source>
        <translation>小睡</translation>
    </message>
    <message>
        <source>Time in bed (min)</source>
        <translation>卧床时间（分）</translation>
    </message>
    <message>
        <source>Sleep-onset REM</source>
        <translation>睡眠始发 R</translation>
    </message>
    <message>
        <source>%1 before PAP</source>
        <translation>%1（PAP 前）</translation>
    </message>
    <message>
        <source>%1 on PAP</source>
        <translation>%1（PAP 中）</translation>
    </message>
    <message>
        <source>length unknown</source>
        <translation>时长未知</translation>
    </message>
    <message>
        <source>Analysed time (min)</source>
        <translation>分析时间（分）</translation>
    </message>
    <message>
        <source>Marked as wake (min)</source>
        <translation>标记为清醒（分）</translation>
    </message>
    <message>
        <source>Bad signal and gaps (min)</source>
        <translation>信号不良与中断（分）</translation>
    </message>
    <message>
        <source>Monitoring time (min)</source>
        <translation>监测时间（分）</translation>
    </message>
    <message>
        <source>Respiratory event index, REI (/h)</source>
        <translation>呼吸事件指数 REI（次/时）</translation>
    </message>
    <message>
        <source>REI by the 3% rule (/h)</source>
        <translation>按 3% 规则的 REI（次/时）</translation>
    </message>
    <message>
        <source>REI by the 4% rule (/h)</source>
        <translation>按 4% 规则的 REI（次/时）</translation>
    </message>
    <message>
        <source>Obstructive REI (/h)</source>
        <translation>阻塞性 REI（次/时）</translation>
    </message>
    <message>
        <source>Central REI (/h)</source>
        <translation>中枢性 REI（次/时）</translation>
    </message>
    <message>
        <source>Apneas and hypopneas</source>
        <translation>呼吸暂停与低通气</translation>
    </message>
    <message>
        <source>Oxygen</source>
        <translation>血氧</translation>
    </message>
    <message>
        <source>Mean (/min)</source>
        <translation>平均（次/分）</translation>
    </message>
    <message>
        <source>Lowest (/min)</source>
        <translation>最低（次/分）</translation>
    </message>
    <message>
        <source>Highest (/min)</source>
        <translation>最高（次/分）</translation>
    </message>
    <message>
        <source>Monitoring (min)</source>
        <translation>监测（分）</translation>
    </message>
    <message>
        <source>Time (min)</source>
        <translation>时间（分）</translation>
    </message>
    <message>
        <source>Before and on PAP</source>
        <translation>PAP 前与 PAP 中</translation>
    </message>
    <message>
        <source>Central index</source>
        <translation>中枢性指数</translation>
    </message>
    <message>
        <source>no position</source>
        <translation>无体位</translation>
    </message>
    <message>
        <source>Supine REM (min)</source>
        <translation>仰卧 R 期（分）</translation>
    </message>
    <message>
        <source>Leak (L/min)</source>
        <translation>漏气（L/min）</translation>
    </message>
    <message>
        <source>Leak, as recorded</source>
        <translation>漏气（按记录值）</translation>
    </message>
    <message>
        <source>Hypopneas that do not meet the scoring&apos;s rule (%2): %1. The index therefore stands as scored, under no rule.</source>
        <translation>不符合本判读规则（%2）的低通气：%1。因此指数按判读结果给出，不归于任何规则。</translation>
    </message>
    <message>
        <source>Hypopnea rule: a 3% desaturation.</source>
        <translation>低通气规则：3% 氧减。</translation>
    </message>
    <message>
        <source>The night before</source>
        <translation>前一夜</translation>
    </message>
    <message>
        <source>obstructive %1</source>
        <translation>阻塞性 %1</translation>
    </message>
    <message>
        <source>The length of the test is unknown. Give its recording, or mark the analysis stop.</source>
        <translation>检查时长未知。请提供记录，或标记分析结束。</translation>
    </message>
    <message>
        <source>The study has under four hours of signal: %1 min.</source>
        <translation>家庭监测的信号不足四小时：%1 分钟。</translation>
    </message>
    <message>
        <source>The study has under four hours of valid SpO2: %1 min.</source>
        <translation>家庭监测的有效 SpO2 不足四小时：%1 分钟。</translation>
    </message>
    <message>
        <source>One is proposed: accept it, or mark your own.</source>
        <translation>已有建议：请接受，或自行标记。</translation>
    </message>
    <message>
        <source>The analysis start is not marked, so the results start with the recording.</source>
        <translation>未标记分析开始，因此各数值自记录开始计算。</translation>
    </message>
    <message>
        <source>The analysis stop is not marked, so the results end with the recording.</source>
        <translation>未标记分析结束，因此各数值计算至记录结束。</translation>
    </message>
    <message>
        <source>Sleep was not measured. Indices are per hour of monitoring time, and tend to be lower than an AHI.</source>
        <translation>未测量睡眠。指数按每小时监测时间计算，往往低于 AHI。</translation>
    </message>
    <message>
        <source>The titration has no PAP setting, so its results are of the whole night. Add one from the Events menu.</source>
        <translation>滴定没有 PAP 设置，因此各数值为整夜的结果。请从“事件”菜单添加。</translation>
    </message>
    <message>
        <source>PAP marks that give no pressure: %1.</source>
        <translation>未给出压力的 PAP 标记：%1。</translation>
    </message>
    <message>
        <source>The settings are those in the scoring. The device&apos;s channel shows %1.</source>
        <translation>各设置取自判读。设备通道显示为 %1。</translation>
    </message>
    <message>
        <source>The diagnostic part has under two hours of sleep: %1 min.</source>
        <translation>诊断部分的睡眠不足两小时：%1 分钟。</translation>
    </message>
    <message>
        <source>PAP was off again for %1 min, which count in neither part.</source>
        <translation>PAP 再次关闭 %1 分钟，不计入任一部分。</translation>
    </message>
    <message>
        <source>Nap %1 has no lights off, so it starts with its recording.</source>
        <translation>第 %1 次小睡没有关灯标记，因此自记录开始计算。</translation>
    </message>
    <message>
        <source>Nap %1 has no lights on.</source>
        <translation>第 %1 次小睡没有开灯标记。</translation>
    </message>
    <message>
        <source>Nap %1 overlaps another.</source>
        <translation>第 %1 次小睡与另一次重叠。</translation>
    </message>
    <message>
        <source>Nap %1 has epochs without a stage.</source>
        <translation>第 %1 次小睡有未分期的帧。</translation>
    </message>
    <message>
        <source>Nap %1 ends before the rule&apos;s time is up.</source>
        <translation>第 %1 次小睡在规定时间之前结束。</translation>
    </message>
    <message>
        <source>No polysomnogram of the night before is at hand.</source>
        <translation>没有前一夜的多导睡眠图。</translation>
    </message>
    <message>
        <source>The night before began with a sleep-onset REM period, which is not in this count.</source>
        <translation>前一夜出现睡眠始发 R 期，未计入此数。</translation>
    </message>
    <message>
        <source>This recording has no nap. Mark lights off and on for each.</source>
        <translation>此记录没有小睡。请为每次小睡标记关灯和开灯。</translation>
    </message>
    <message>
        <source>The test needs %1 naps, and has %2.</source>
        <translation>该试验需要 %1 次小睡，现有 %2 次。</translation>
    </message>
    <message>
        <source>The test allows %1 naps, and has %2.</source>
        <translation>该试验最多 %1 次小睡，现有 %2 次。</translation>
    </message>
    <message>
        <source>It is in another recording.</source>
        <translation>它在另一份记录中。</translation>
    </message>
    <message>
        <source>Stages in the naps of other recordings that no person has reviewed: %1.</source>
        <translation>其他记录的小睡中无人审核的分期：%1。</translation>
    </message>
    <message>
        <source>A nap with no sleep counts as %1 min.</source>
        <translation>未入睡的小睡按 %1 分钟计。</translation>
    </message>
    <message>
        <source>The patient is under one year. The stages of infants (N and T) cannot be scored here.</source>
        <translation>患者未满一岁。此处无法判读婴儿分期（N 和 T）。</translation>
    </message>
    <message>
        <source>The patient is under 13, and these are the rules for adults.</source>
        <translation>患者未满 13 岁，而所用的是成人规则。</translation>
    </message>
    <message>
        <source>The patient is under 18, and was scored by the rules for adults.</source>
        <translation>患者未满 18 岁，按成人规则判读。</translation>
    </message>
    <message>
        <source>The patient is an adult, and these are the rules for children.</source>
        <translation>患者为成人，而所用的是儿童规则。</translation>
    </message>
    <message>
        <source>By the rules for children: the obstructive index is mild from 1, moderate from 5 and severe from 10.</source>
        <translation>按儿童规则：阻塞性指数 1 起为轻度，5 起为中度，10 起为重度。</translation>
    </message>
    <message>
        <source>Central apneas that are too short for a child without an arousal or desaturation, and count all the same: %1.</source>
        <translation>无微觉醒或氧减、对儿童而言过短但仍计入的中枢性呼吸暂停：%1。</translation>
    </message>
    <message>
        <source>With no usable SpO2, the central apneas could not be checked against the rule for children.</source>
        <translation>没有可用的 SpO2，无法按儿童规则核对中枢性呼吸暂停。</translation>
    </message>
    <message>
        <source>PAP was used, and these results do not part the time with it from the time without. The type of study for that is titration.</source>
        <translation>使用了 PAP，而这些数值未区分使用与未使用的时段。应选择“滴定”检查类型。</translation>
    </message>
    <message>
        <source>The sample was handed in</source>
        <translation>样本已提交</translation>
    </message>
    <message>
        <source>Type of study: %1 → %2</source>
        <translation>检查类型：%1 → %2</translation>
    </message>
    <message>
        <source>Event rules: %1 → %2</source>
        <translation>事件规则：%1 → %2</translation>
    </message>
    <message>
        <source>Staging is off for a child under one year.</source>
        <translation>未满一岁的儿童不进行自动分期。</translation>
    </message>
    <message>
        <source>The staging model learned from adults, and was not checked on children.</source>
        <translation>分期模型以成人数据训练，未在儿童中验证。</translation>
    </message>
    <message>
        <source>The staging model learned from whole nights, and is weak on short recordings: it can take quiet wake for sleep, and misplace REM. Each sleep onset needs a person&apos;s eye.</source>
        <translation>分期模型以整夜记录训练，对短记录表现较弱：可能把安静清醒当作睡眠，并错置 R 期。每次入睡都需人工查看。</translation>
    </message>
    <message>
        <source>A sample of %1 epochs from epoch %2 does not fit a recording of %3.</source>
        <translation>自第 %2 帧起的 %1 帧样本超出了共 %3 帧的记录。</translation>
    </message>
    <message>
        <source>The reference has no stage for %1 of the epochs %2 to %3. A model&apos;s proposal is no reference: review or import them first.</source>
        <translation>参考判读在第 %2 至 %3 帧中有 %1 帧没有分期。模型的建议不能作为参考：请先审核或导入。</translation>
    </message>
    <message>
        <source>This scoring is no reliability sample.</source>
        <translation>此判读不是一致性样本。</translation>
    </message>
    <message>
        <source>Epoch %1 of the sample has no stage yet.</source>
        <translation>样本的第 %1 帧尚无分期。</translation>
    </message>
    <message>
        <source>%1, and the reference has %2</source>
        <translation>%1，而参考为 %2</translation>
    </message>
    <message>
        <source>%1: only in the reference</source>
        <translation>%1：仅参考中有</translation>
    </message>
    <message>
        <source>%1: not in the reference</source>
        <translation>%1：参考中没有</translation>
    </message>
    <message>
        <source>Polysomnogram</source>
        <translation>多导睡眠监测</translation>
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
        <translation>家庭睡眠呼吸暂停监测</translation>
    </message>
    <message>
        <source>Home test</source>
        <translation>家庭监测</translation>
    </message>
    <message>
        <source>REI %1</source>
        <translation>REI %1</translation>
    </message>
    <message>
        <source>Split night or PAP titration</source>
        <translation>分夜监测或 PAP 滴定</translation>
    </message>
    <message>
        <source>Titration</source>
        <translation>滴定</translation>
    </message>
    <message>
        <source>Multiple sleep latency test</source>
        <translation>多次睡眠潜伏期试验</translation>
    </message>
    <message>
        <source>MSLT</source>
        <translation>MSLT</translation>
    </message>
    <message>
        <source>latency %1 min</source>
        <translation>潜伏期 %1 分</translation>
    </message>
    <message>
        <source>Maintenance of wakefulness test</source>
        <translation>清醒维持试验</translation>
    </message>
    <message>
        <source>MWT</source>
        <translation>MWT</translation>
    </message>
    <message>
        <source>for adults</source>
        <translation>成人</translation>
    </message>
    <message>
        <source>for children</source>
        <translation>儿童</translation>
    </message>
    <message>
        <source>by the patient&apos;s age</source>
        <translation>按患者年龄</translation>
    </message>
    <message>
        <source>There is no second look at this scoring.</source>
        <translation>此判读无法再次复核。</translation>
    </message>
    <message>
        <source>Packing</source>
        <translation>正在打包</translation>
    </message>
    <message>
        <source>Unpacking</source>
        <translation>正在解包</translation>
    </message>
    <message>
        <source>The results stay hidden in blind scoring, and until your sample of this patient is handed in.</source>
        <translation>盲法判读时，以及您提交该患者的样本之前，结果保持隐藏。</translation>
    </message>
    <message>
        <source>This is another person&apos;s scoring, which blind scoring hides. Start one of your own.</source>
        <translation>这是他人的判读，盲法判读时隐藏。请新建自己的判读。</translation>
    </message>
    <message>
        <source>This sample is handed in, and can no longer be changed.</source>
        <translation>此样本已提交，不能再更改。</translation>
    </message>
    <message>
        <source>The case&apos;s other scorings stay hidden until your sample is handed in.</source>
        <translation>提交样本之前，本病例的其他判读保持隐藏。</translation>
    </message>
    <message>
        <source>A reliability sample keeps the type and the rules of its reference.</source>
        <translation>一致性样本沿用参考判读的类型和规则。</translation>
    </message>
    <message>
        <source>Preparing the study</source>
        <translation>正在准备检查</translation>
    </message>
    <message>
        <source>Analysis start and stop are proposed. P goes to each, and A accepts it.</source>
        <translation>已建议分析开始和结束。按 P 前往，按 A 接受。</translation>
    </message>
    <message>
        <source>No channel shows a PAP pressure. Enter the settings by hand.</source>
        <translation>没有通道显示 PAP 压力。请手动输入设置。</translation>
    </message>
    <message>
        <source>PAP settings read from %1: %2</source>
        <translation>从 %1 读取的 PAP 设置：%2</translation>
    </message>
    <message>
        <source>A home test has no stages. W marks wake, U marks bad signal, and any other stage takes wake off.</source>
        <translation>家庭监测没有分期。W 标记清醒，U 标记信号不良，其他分期键取消清醒标记。</translation>
    </message>
    <message>
        <source>The watched folder: %1</source>
        <translation>监视的文件夹：%1</translation>
    </message>
    <message>
        <source>Preparing new recordings</source>
        <translation>正在准备新记录</translation>
    </message>
    <message>
        <source>New recordings in the watched folder: %1</source>
        <translation>监视的文件夹中的新记录：%1</translation>
    </message>
    <message>
        <source>There is no further nap.</source>
        <translation>没有更多小睡了。</translation>
    </message>
    <message>
        <source>Only an MSLT or an MWT has naps.</source>
        <translation>只有 MSLT 或 MWT 才有小睡。</translation>
    </message>
    <message>
        <source>%1, with case %2</source>
        <translation>%1，随病例 %2</translation>
    </message>
    <message>
        <source>%1, an amendment</source>
        <translation>%1，修订</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>天数</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>overdue: %1</source>
        <translation>逾期：%1</translation>
    </message>
    <message>
        <source>median days to sign: %1</source>
        <translation>签署所需天数中位数：%1</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>Pack for a colleague…</source>
        <translation>打包给同事…</translation>
    </message>
    <message>
        <source>Unpack a case…</source>
        <translation>解包病例…</translation>
    </message>
    <message>
        <source>Assign a reliability sample…</source>
        <translation>分配一致性样本…</translation>
    </message>
    <message>
        <source>Scorer reliability</source>
        <translation>判读者一致性</translation>
    </message>
    <message>
        <source>Watched folder</source>
        <translation>监视的文件夹</translation>
    </message>
    <message>
        <source>Analyse as a cohort…</source>
        <translation>作为队列分析…</translation>
    </message>
    <message>
        <source>Assign…</source>
        <translation>分配…</translation>
    </message>
    <message>
        <source>Any type</source>
        <translation>所有类型</translation>
    </message>
    <message>
        <source>Overdue</source>
        <translation>逾期</translation>
    </message>
    <message>
        <source>Case pack</source>
        <translation>病例包</translation>
    </message>
    <message>
        <source>With the recording</source>
        <translation>包含记录</translation>
    </message>
    <message>
        <source>A pack holds every scoring with its history and signatures. An anonymous one holds only their stages, events and rules. Neither is encrypted.</source>
        <translation>病例包含有每份判读及其历史和签名。匿名包只含其分期、事件和规则。两者均未加密。</translation>
    </message>
    <message>
        <source>Reading the studies…</source>
        <translation>正在读取各项检查…</translation>
    </message>
    <message>
        <source>not yet</source>
        <translation>尚未</translation>
    </message>
    <message>
        <source>The reference is scoring %1, as it stands now. Until they hand it in, each scorer who opens this case gets their sample, blind.</source>
        <translation>参考为判读 %1 的当前状态。提交之前，各判读者打开本病例时将以盲法看到自己的样本。</translation>
    </message>
    <message>
        <source>Scorers</source>
        <translation>判读者</translation>
    </message>
    <message>
        <source>as in their preferences, with semicolons between</source>
        <translation>与其首选项中一致，以分号分隔</translation>
    </message>
    <message>
        <source>where the stages change most</source>
        <translation>分期变化最多处</translation>
    </message>
    <message>
        <source>Samples assigned: %1. File &gt; Scorer reliability lists them.</source>
        <translation>已分配样本：%1。见“文件 &gt; 判读者一致性”。</translation>
    </message>
    <message>
        <source>To assign a sample, select a scored case in the worklist and choose More. Open a sample that is handed in to step through its differences with F8.</source>
        <translation>要分配样本，请在“病例”中选择已判读的病例并点“更多”。打开已提交的样本后，可按 F8 逐一查看差异。</translation>
    </message>
    <message>
        <source>Handed in</source>
        <translation>已提交</translation>
    </message>
    <message>
        <source>No sample has been handed in yet.</source>
        <translation>尚未提交任何样本。</translation>
    </message>
    <message>
        <source>Save the records by quarter…</source>
        <translation>按季度保存记录…</translation>
    </message>
    <message>
        <source>Select a sample.</source>
        <translation>请选择一个样本。</translation>
    </message>
    <message>
        <source>Hand in the sample? You then see how it differs from the reference, and can no longer change it.</source>
        <translation>提交样本？之后将看到与参考的差异，且不能再更改。</translation>
    </message>
    <message>
        <source>Hand in</source>
        <translation>提交</translation>
    </message>
    <message>
        <source>Cases: %1. What you leave empty stays as it is.</source>
        <translation>病例：%1。留空的项保持不变。</translation>
    </message>
    <message>
        <source>While Nightscore is open, each recording in this folder becomes a case once it has finished copying, and its stages and events are proposed.</source>
        <translation>Nightscore 运行期间，此文件夹中的记录复制完成后即成为病例，并给出分期和事件建议。</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>Due after (days)</source>
        <translation>截止期限（天）</translation>
    </message>
    <message>
        <source>Analyse a cohort</source>
        <translation>分析队列</translation>
    </message>
    <message>
        <source>Analyse</source>
        <translation>分析</translation>
    </message>
    <message>
        <source>Choose a folder, a table with the columns recording, subject and group, or the provenance of a run to repeat with its own settings. For cases, see More in the worklist.</source>
        <translation>请选择文件夹、含 recording、subject 和 group 列的表格，或某次运行的溯源文件（按其原设置重复）。如需分析病例，请用“病例”中的“更多”。</translation>
    </message>
    <message>
        <source>File…</source>
        <translation>文件…</translation>
    </message>
    <message>
        <source>Folder for the tables</source>
        <translation>存放表格的文件夹</translation>
    </message>
    <message>
        <source>Leads</source>
        <translation>导联</translation>
    </message>
    <message>
        <source>every EEG lead, or such as C4-M1; F4-M1</source>
        <translation>所有脑电导联，或如 C4-M1; F4-M1</translation>
    </message>
    <message>
        <source>Bands</source>
        <translation>频段</translation>
    </message>
    <message>
        <source>the usual ones, or such as sigma=12-15; slow=0.5-1</source>
        <translation>常用频段，或如 sigma=12-15; slow=0.5-1</translation>
    </message>
    <message>
        <source>the only one, or its name&apos;s ending, such as .eannot</source>
        <translation>唯一的一份，或其名称结尾，如 .eannot</translation>
    </message>
    <message>
        <source>Stages as numbers</source>
        <translation>数字形式的分期</translation>
    </message>
    <message>
        <source>Smoothing audit</source>
        <translation>平滑审查</translation>
    </message>
    <message>
        <source>Stages by cycle</source>
        <translation>按周期的各期</translation>
    </message>
    <message>
        <source>Stages by hour</source>
        <translation>按小时的各期</translation>
    </message>
    <message>
        <source>A table of epochs</source>
        <translation>逐帧表格</translation>
    </message>
    <message>
        <source>A table of spindles and slow waves</source>
        <translation>纺锤波与慢波表格</translation>
    </message>
    <message>
        <source>Choose a folder or a file that is there.</source>
        <translation>请选择存在的文件夹或文件。</translation>
    </message>
    <message>
        <source>Choose a folder for the tables.</source>
        <translation>请选择存放表格的文件夹。</translation>
    </message>
    <message>
        <source>A click opens epoch %1.</source>
        <translation>单击打开第 %1 帧。</translation>
    </message>
    <message>
        <source>Analyse many nights at once: sleep parameters, spectra, β, spindles and slow waves go into tables, and are drawn here. Each night keeps its own scoring, and the model stages the rest.</source>
        <translation>一次分析多夜记录：睡眠参数、频谱、β、纺锤波和慢波写入表格并在此绘制。各夜沿用自己的判读，其余由模型分期。</translation>
    </message>
    <message>
        <source>Open results…</source>
        <translation>打开结果…</translation>
    </message>
    <message>
        <source>Analysing the cohort</source>
        <translation>正在分析队列</translation>
    </message>
    <message>
        <source>A cohort is being analysed. Wait for it, or cancel it in the status line.</source>
        <translation>正在分析队列。请等待，或在状态栏中取消。</translation>
    </message>
    <message>
        <source>Nights</source>
        <translation>各夜</translation>
    </message>
    <message>
        <source>Subject</source>
        <translation>受试者</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>组</translation>
    </message>
    <message>
        <source>Stages from</source>
        <translation>分期来源</translation>
    </message>
    <message>
        <source>First lead</source>
        <translation>首个导联</translation>
    </message>
    <message>
        <source>Errors and warnings</source>
        <translation>错误与警告</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>保存为 PDF…</translation>
    </message>
    <message>
        <source>all nights</source>
        <translation>所有记录</translation>
    </message>
    <message>
        <source>no group</source>
        <translation>未分组</translation>
    </message>
    <message>
        <source>all other groups</source>
        <translation>其余各组</translation>
    </message>
    <message>
        <source>%1 (model)</source>
        <translation>%1（模型）</translation>
    </message>
    <message>
        <source>From the start of time in bed. From top to bottom: W, R, N1, N2 and N3. A model&apos;s stages are pale.</source>
        <translation>自卧床开始。从上到下为 W、R、N1、N2 和 N3。模型的分期颜色较浅。</translation>
    </message>
    <message>
        <source>Spectra and β</source>
        <translation>频谱与 β</translation>
    </message>
    <message>
        <source>There is none. It must be asked for, and needs nights that a person has scored.</source>
        <translation>没有审查结果。须选中此项，并需要人工判读的记录。</translation>
    </message>
    <message>
        <source>Each head less the scorer, with the bias and its 95% limits of agreement. Epochs are fixed, broken and smoothed away against each epoch staged alone.</source>
        <translation>各时序头减去判读者，附偏倚及其 95% 一致性界限。改对、改错和被平滑掉均相对于逐帧单独分期。</translation>
    </message>
    <message>
        <source>Epochs fixed</source>
        <translation>改对的帧</translation>
    </message>
    <message>
        <source>Epochs broken</source>
        <translation>改错的帧</translation>
    </message>
    <message>
        <source>Brief awakenings lost</source>
        <translation>丢失的短暂觉醒</translation>
    </message>
    <message>
        <source>Of those, smoothed away</source>
        <translation>其中被平滑掉</translation>
    </message>
    <message>
        <source>Outlying nights</source>
        <translation>离群记录</translation>
    </message>
    <message>
        <source>A ring marks a night that lies over 3.5 robust deviations from the whole cohort&apos;s median. That needs five nights.</source>
        <translation>圆圈表示偏离整个队列中位数超过 3.5 个稳健标准差的记录。至少需要五夜。</translation>
    </message>
    <message>
        <source>Nights with a scoring: %1. Staged by the model: %2. With an error: %3.</source>
        <translation>有判读的记录：%1。由模型分期：%2。出错：%3。</translation>
    </message>
    <message>
        <source>Cohort</source>
        <translation>队列</translation>
    </message>
    <message>
        <source>Wake</source>
        <translation>清醒</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>已排除</translation>
    </message>
    <message>
        <source>Monitored</source>
        <translation>监测</translation>
    </message>
    <message>
        <source>PAP (cmH2O)</source>
        <translation>PAP（cmH2O）</translation>
    </message>
    <message>
        <source>This build has no Qt SVG, so it saves pictures as PNG and PDF only.</source>
        <translation>此版本不含 Qt SVG，图片只能保存为 PNG 和 PDF。</translation>
    </message>
    <message>
        <source>Case %1, epochs %2 to %3, against %4</source>
        <translation>病例 %1，第 %2 至 %3 帧，对照 %4</translation>
    </message>
    <message>
        <source>Diagnostic part, before PAP</source>
        <translation>诊断部分（PAP 前）</translation>
    </message>
    <message>
        <source>Results on PAP</source>
        <translation>PAP 治疗中的结果</translation>
    </message>
    <message>
        <source>Obstructive AHI</source>
        <translation>阻塞性 AHI</translation>
    </message>
    <message>
        <source>Central AHI</source>
        <translation>中枢性 AHI</translation>
    </message>
    <message>
        <source>In %1 min of sleep.</source>
        <translation>基于 %1 分钟睡眠。</translation>
    </message>
    <message>
        <source>Obstructive REI</source>
        <translation>阻塞性 REI</translation>
    </message>
    <message>
        <source>Central REI</source>
        <translation>中枢性 REI</translation>
    </message>
    <message>
        <source>REI as scored</source>
        <translation>REI（按判读）</translation>
    </message>
    <message>
        <source>REI, 3%</source>
        <translation>REI（3%）</translation>
    </message>
    <message>
        <source>REI, 4%</source>
        <translation>REI（4%）</translation>
    </message>
    <message>
        <source>Monitoring time</source>
        <translation>监测时间</translation>
    </message>
    <message>
        <source>Analysed time</source>
        <translation>分析时间</translation>
    </message>
    <message>
        <source>Marked as wake</source>
        <translation>标记为清醒</translation>
    </message>
    <message>
        <source>Bad signal</source>
        <translation>信号不良</translation>
    </message>
    <message>
        <source>Mean SpO2</source>
        <translation>平均 SpO2</translation>
    </message>
    <message>
        <source>Mean pulse</source>
        <translation>平均脉率</translation>
    </message>
    <message>
        <source>per minute</source>
        <translation>次/分</translation>
    </message>
    <message>
        <source>Analysed from %1 to %2</source>
        <translation>分析时段：%1 至 %2</translation>
    </message>
    <message>
        <source>Mean sleep latency</source>
        <translation>平均睡眠潜伏期</translation>
    </message>
    <message>
        <source>of %1</source>
        <translation>共 %1 次</translation>
    </message>
    <message>
        <source>The rule: an RDI under 5, in 15 minutes of sleep that include supine REM.</source>
        <translation>标准：在含仰卧 R 期的 15 分钟睡眠中 RDI 低于 5。</translation>
    </message>
    <message>
        <source>Nap %1</source>
        <translation>小睡 %1</translation>
    </message>
    <message>
        <source>Event rules</source>
        <translation>事件规则</translation>
    </message>
    <message>
        <source>Give the pressure as a number such as 8, as IPAP/EPAP such as 12/8, or as 0 for off.</source>
        <translation>请输入压力，如 8；或 IPAP/EPAP，如 12/8；0 表示关闭。</translation>
    </message>
    <message>
        <source>outside the naps</source>
        <translation>小睡之外</translation>
    </message>
    <message>
        <source>Nap %1 of %2, minute %3</source>
        <translation>第 %1 次小睡（共 %2 次），第 %3 分钟</translation>
    </message>
    <message>
        <source>outside the analysis</source>
        <translation>分析时段之外</translation>
    </message>
    <message>
        <source>Read the PAP settings from the device</source>
        <translation>从设备读取 PAP 设置</translation>
    </message>
    <message>
        <source>Select to the first epoch</source>
        <translation>选至第一帧</translation>
    </message>
    <message>
        <source>Select to the last epoch</source>
        <translation>选至最后一帧</translation>
    </message>
    <message>
        <source>Next nap</source>
        <translation>下一次小睡</translation>
    </message>
    <message>
        <source>Previous nap</source>
        <translation>上一次小睡</translation>
    </message>
    <message>
        <source>%1 · needs nightscore-nn</source>
        <translation>%1 · 需要 nightscore-nn</translation>
    </message>
    <message>
        <source>Rules for children</source>
        <translation>儿童规则</translation>
    </message>
    <message>
        <source>Type of study</source>
        <translation>检查类型</translation>
    </message>
    <message>
        <source>Agreement with the reference: %1. F8 and F7 step through the differences.</source>
        <translation>与参考的一致率：%1。按 F8 和 F7 逐一查看差异。</translation>
    </message>
    <message>
        <source>A reliability sample. Score epochs %1 to %2: %3.</source>
        <translation>一致性样本。请判读第 %1 至 %2 帧：%3。</translation>
    </message>
    <message>
        <source>A child&apos;s night</source>
        <translation>儿童的一夜</translation>
    </message>
    <message>
        <source>Try another synthetic study</source>
        <translation>试用其他合成检查</translation>
    </message>
    <message>
        <source>Hand in the sample…</source>
        <translation>提交样本…</translation>
    </message>
    <message>
        <source>Not a medical device. Staging was checked on adults only.</source>
        <translation>非医疗器械。分期仅在成人中验证过。</translation>
    </message>
    <message>
        <source>Monitoring time: %1 min</source>
        <translation>监测时间：%1 分钟</translation>
    </message>
    <message>
        <source>it is missing, so that shard has not finished. Run it, and merge again</source>
        <translation>不存在，该分片尚未完成。请运行后再合并</translation>
    </message>
    <message>
        <source>%1 has no column group, so its nights are in none.</source>
        <translation>%1 没有 group 列，因此各夜未分组。</translation>
    </message>
    <message>
        <source>PAP was used. Its indices are of one part of the night, which figures_of names.</source>
        <translation>使用了 PAP。各指数只针对 figures_of 所示的那部分。</translation>
    </message>
    <message>
        <source>it has the scoring %1, and none whose name ends in %2</source>
        <translation>有判读 %1，但没有名称以 %2 结尾的判读</translation>
    </message>
    <message>
        <source>Removed, since they were of an earlier run: %1</source>
        <translation>已删除（属于先前的运行）：%1</translation>
    </message>
    <message>
        <source>(found %1 of %2)</source>
        <translation>（%2 帧中找到 %1 帧）</translation>
    </message>
    <message>
        <source>In brackets: the nights that count.</source>
        <translation>括号内为计入的夜数。</translation>
    </message>
    <message>
        <source>Nights of subjects that the models learned from, which flatter them: %1.</source>
        <translation>来自模型训练受试者、会使结果偏好的记录：%1。</translation>
    </message>
    <message>
        <source>The device is set to the GPU; choose the CPU. %1</source>
        <translation>设备已设为 GPU，请改用 CPU。%1</translation>
    </message>
    <message>
        <source>%1 cannot run here; choose gru. %2</source>
        <translation>%1 无法在此运行，请改用 gru。%2</translation>
    </message>
    <message>
        <source>The proposal stays as it was. %1</source>
        <translation>建议的分期保持不变。%1</translation>
    </message>
    <message>
        <source>no desaturation or arousal is linked that meets the rule</source>
        <translation>未关联符合规则的氧减或觉醒</translation>
    </message>
    <message>
        <source>it is damaged, or it is no case database</source>
        <translation>已损坏，或不是病例数据库</translation>
    </message>
    <message>
        <source>it is damaged (%1)</source>
        <translation>已损坏（%1）</translation>
    </message>
    <message>
        <source>%1 is sampled at %2 Hz. The analysis expects 100 Hz or more, so its results may be wrong.</source>
        <translation>%1 的采样率为 %2 Hz。分析需要 100 Hz 以上，结果可能有误。</translation>
    </message>
    <message>
        <source>This build has no EDFlib, so the file was not checked strictly.</source>
        <translation>此版本不含 EDFlib，因此未对文件做严格检查。</translation>
    </message>
    <message>
        <source>EDFlib, a strict reader of EDF and BDF, has no verdict on this file.</source>
        <translation>严格的 EDF 和 BDF 读取库 EDFlib 对此文件没有结论。</translation>
    </message>
    <message>
        <source>EDFlib, a strict reader of EDF and BDF, accepts this file.</source>
        <translation>严格的 EDF 和 BDF 读取库 EDFlib 接受此文件。</translation>
    </message>
    <message>
        <source>EDFlib, a strict reader of EDF and BDF, refuses this file, and other programs may too: %1.</source>
        <translation>严格的 EDF 和 BDF 读取库 EDFlib 拒绝此文件，其他程序也可能拒绝：%1。</translation>
    </message>
    <message>
        <source>it was not saved, since EDFlib cannot read it back: %1</source>
        <translation>未保存，因为 EDFlib 无法回读：%1</translation>
    </message>
    <message>
        <source>it was not saved, since EDFlib counts other signals, records and annotations (%1) than were written (%2)</source>
        <translation>未保存，因为 EDFlib 读到的信号、数据块和注释数（%1）与写入的（%2）不符</translation>
    </message>
    <message>
        <source>its start is no date and time of the form dd.mm.yy and hh.mm.ss</source>
        <translation>开始日期和时间不是有效的 dd.mm.yy 和 hh.mm.ss 格式</translation>
    </message>
    <message>
        <source>its header misstates its own size</source>
        <translation>文件头所记的自身大小有误</translation>
    </message>
    <message>
        <source>a number in its header has a leading space, a comma or another stray character</source>
        <translation>文件头中有数字含前导空格、逗号或其他多余字符</translation>
    </message>
    <message>
        <source>its signal %1 has no valid range, or no samples</source>
        <translation>第 %1 个信号没有有效量程或没有采样点</translation>
    </message>
    <message>
        <source>its header gives the number of records as %1</source>
        <translation>文件头所记的数据块数为 %1</translation>
    </message>
    <message>
        <source>its size is %1 bytes, and its header calls for %2</source>
        <translation>文件大小为 %1 字节，而按文件头应为 %2 字节</translation>
    </message>
    <message>
        <source>it is discontinuous (%1), which is legal but which EDFlib does not read</source>
        <translation>文件不连续（%1），这符合规范，但 EDFlib 不读取此类文件</translation>
    </message>
    <message>
        <source>it calls itself %1 but has no annotation signal</source>
        <translation>文件标记为 %1，但没有注释信号</translation>
    </message>
    <message>
        <source>its patient field is not code, sex, birth date and name, as EDF+ asks</source>
        <translation>患者字段不是 EDF+ 要求的编号、性别、出生日期和姓名</translation>
    </message>
    <message>
        <source>its recording field is not Startdate, a date and three codes, as EDF+ asks</source>
        <translation>记录字段不是 EDF+ 要求的 Startdate、日期和三个代码</translation>
    </message>
    <message>
        <source>its year is not from 1985 to 2084</source>
        <translation>年份不在 1985 至 2084 之间</translation>
    </message>
    <message>
        <source>its recording field and its start date name different days</source>
        <translation>记录字段与开始日期不一致</translation>
    </message>
    <message>
        <source>its header has characters outside printable ASCII</source>
        <translation>文件头含有可打印 ASCII 以外的字符</translation>
    </message>
    <message>
        <source>its annotations, the times of its records or another detail break the format&apos;s rules</source>
        <translation>其注释、数据块时间或其他细节不符合格式规范</translation>
    </message>
    <message>
        <source>it names no version of the pipe. Use the nightscore-nn of this release</source>
        <translation>它未声明管道协议的版本。请使用本版本附带的 nightscore-nn</translation>
    </message>
    <message>
        <source>Check the recording&apos;s format</source>
        <translation>检查记录的格式</translation>
    </message>
    <message>
        <source>%1 has this case open in another window, so you are only looking.</source>
        <translation>%1 已在另一窗口打开此病例，因此您只能查看。</translation>
    </message>
    <message>
        <source>The scorer has signed, so this scoring is locked. Choose Scoring &gt; Review as the physician, or Amend.</source>
        <translation>判读员已签署，此判读已锁定。请选择“判读 &gt; 以医师身份审核”或“修订”。</translation>
    </message>
    <message>
        <source>needs amending</source>
        <translation>需要修订</translation>
    </message>
    <message>
        <source>%1 lies on a network disk, where saving is slower and a lost connection can damage it. Keep it on a local disk.</source>
        <translation>%1 位于网络磁盘上，保存较慢，且连接中断可能损坏它。请将其放在本地磁盘上。</translation>
    </message>
    <message>
        <source>the case is erased, but this copy of its recording could not be removed</source>
        <translation>病例已删除，但无法移除其记录的此副本</translation>
    </message>
    <message>
        <source>Scoring #%1 has been replaced, and cannot become the result again. Amend it to go on from it.</source>
        <translation>判读 #%1 已被取代，不能再成为结果。若要在其基础上继续，请修订它。</translation>
    </message>
    <message>
        <source>Scoring #%1 is a second opinion. Adopt it first.</source>
        <translation>判读 #%1 是第二意见。请先采纳。</translation>
    </message>
    <message>
        <source>The record differs from the one that the scorer signed (%1). Amend the scoring first, so that the report names the right patient.</source>
        <translation>档案与判读员签署时不同（%1）。请先修订判读，使报告写明正确的患者。</translation>
    </message>
    <message>
        <source>This scoring holds the review of %1, and is the physician&apos;s to sign or to return.</source>
        <translation>此判读包含 %1 的审核，应由医师签署或退回。</translation>
    </message>
    <message>
        <source>%1 is reviewing this report in scoring #%2. Sign that one.</source>
        <translation>%1 正在判读 #%2 中审核此报告。请签署该判读。</translation>
    </message>
    <message>
        <source>The report is final. A change needs an amendment.</source>
        <translation>报告已是最终版。更改需要修订。</translation>
    </message>
    <message>
        <source>That scoring was signed in Nightscore 0.1. Amend it to go on from it.</source>
        <translation>该判读是在 Nightscore 0.1 中签署的。若要继续，请修订它。</translation>
    </message>
    <message>
        <source>That signature is on a report that this case has gone on from. Amend the scoring to go on from it.</source>
        <translation>该签名针对的报告在此病例中已过时。若要在其基础上继续，请修订该判读。</translation>
    </message>
    <message>
        <source>That report does not name the final report that it would replace. Amend the scoring, with a reason.</source>
        <translation>该报告未写明它将取代的最终报告。请修订判读并说明原因。</translation>
    </message>
    <message>
        <source>Say in a note what the scorer should look at.</source>
        <translation>请在备注中说明判读员应查看的内容。</translation>
    </message>
    <message>
        <source>Only a preliminary report that awaits the physician can be returned.</source>
        <translation>只有等待医师签署的初步报告才能退回。</translation>
    </message>
    <message>
        <source>Replaced: scoring #%1 is an earlier version. The result is #%2.</source>
        <translation>已被取代：判读 #%1 是早期版本。结果是 #%2。</translation>
    </message>
    <message>
        <source>Needs amending: the record has changed since this report was signed (%1).</source>
        <translation>需要修订：此报告签署后档案已更改（%1）。</translation>
    </message>
    <message>
        <source>Scoring #%1 is a second opinion. The case goes on in #%2.</source>
        <translation>判读 #%1 是第二意见。病例在 #%2 中继续。</translation>
    </message>
    <message>
        <source>Scoring #%1 is the result. The work goes on in #%2.</source>
        <translation>判读 #%1 是结果。工作在 #%2 中继续。</translation>
    </message>
    <message>
        <source>The pack&apos;s scoring #%1 is a second opinion until you adopt it. The case goes on in #%2.</source>
        <translation>病例包中的判读 #%1 在您采纳前是第二意见。病例在 #%2 中继续。</translation>
    </message>
    <message>
        <source>This patient has %1 studies. Say whether this corrects all of them, or this study is another person&apos;s.</source>
        <translation>此患者有 %1 项检查。请说明这是对全部检查的更正，还是此检查属于另一个人。</translation>
    </message>
    <message>
        <source>Case %1 is counted in this test, but is of another day.</source>
        <translation>病例 %1 计入此试验，但属于另一天。</translation>
    </message>
    <message>
        <source>Case %1 was recorded on the same day, and is left out of this test.</source>
        <translation>病例 %1 在同一天记录，但未计入此试验。</translation>
    </message>
    <message>
        <source>Case %1 was recorded on the same day, and nobody has confirmed whether it belongs to this test.</source>
        <translation>病例 %1 在同一天记录，尚无人确认它是否属于此试验。</translation>
    </message>
    <message>
        <source>Recordings of this test that are no longer among the patient&apos;s studies: %1.</source>
        <translation>此试验中已不属于该患者检查的记录：%1。</translation>
    </message>
    <message>
        <source>with it the scoring would have more than the limit of %1 events for a case</source>
        <translation>导入后判读的事件数将超过每个病例 %1 个的上限</translation>
    </message>
    <message>
        <source>This would replace a final report, which needs a reason.</source>
        <translation>这将取代一份最终报告，需要说明原因。</translation>
    </message>
    <message>
        <source>It names another patient than the night does (%1).</source>
        <translation>其中的患者与该夜记录不符（%1）。</translation>
    </message>
    <message>
        <source>preliminary</source>
        <translation>初步</translation>
    </message>
    <message>
        <source>final</source>
        <translation>最终</translation>
    </message>
    <message>
        <source>The study has no date, so the patient&apos;s age is unknown.</source>
        <translation>检查没有日期，因此患者年龄未知。</translation>
    </message>
    <message>
        <source>Only a header that names nobody joins this study to its patient&apos;s others. Part it from them, or confirm the patient.</source>
        <translation>此检查仅凭一个未指明任何人的文件头与该患者的其他检查关联。请将其分开，或确认患者。</translation>
    </message>
    <message>
        <source>The recordings of the test were confirmed</source>
        <translation>已确认试验的记录</translation>
    </message>
    <message>
        <source>%1; check the patient</source>
        <translation>%1；请核对患者</translation>
    </message>
    <message>
        <source>%1, returned</source>
        <translation>%1，已退回</translation>
    </message>
    <message>
        <source>Erase this case with all its scorings and their history? The recording is not touched, unless it came in a pack.</source>
        <translation>删除此病例及其所有判读和历史？记录不受影响，除非它来自病例包。</translation>
    </message>
    <message>
        <source>Nothing was saved.</source>
        <translation>未保存任何内容。</translation>
    </message>
    <message>
        <source>A correction</source>
        <translation>更正</translation>
    </message>
    <message>
        <source>Another person</source>
        <translation>另一个人</translation>
    </message>
    <message>
        <source>It is this patient&apos;s</source>
        <translation>属于此患者</translation>
    </message>
    <message>
        <source>replaced</source>
        <translation>已被取代</translation>
    </message>
    <message>
        <source>the result, final</source>
        <translation>结果，最终</translation>
    </message>
    <message>
        <source>the result, preliminary</source>
        <translation>结果，初步</translation>
    </message>
    <message>
        <source>current, %1</source>
        <translation>当前，%1</translation>
    </message>
    <message>
        <source>second opinion, %1</source>
        <translation>第二意见，%1</translation>
    </message>
    <message>
        <source>The case goes on in this scoring already.</source>
        <translation>病例已在此判读中继续。</translation>
    </message>
    <message>
        <source>Issue the signed report of scoring #%1 as this case&apos;s result? Scoring #%2 is kept.</source>
        <translation>将判读 #%1 的已签署报告作为此病例的结果发布？判读 #%2 会保留。</translation>
    </message>
    <message>
        <source>Adopt</source>
        <translation>采纳</translation>
    </message>
    <message>
        <source>Recordings of this test</source>
        <translation>此试验的记录</translation>
    </message>
    <message>
        <source>Confirm</source>
        <translation>确认</translation>
    </message>
    <message>
        <source>Tick the patient&apos;s other recordings whose naps belong to this test.</source>
        <translation>请勾选该患者其他记录中小睡属于此试验的记录。</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 分钟</translation>
    </message>
    <message>
        <source>PRELIMINARY</source>
        <translation>初步报告</translation>
    </message>
    <message>
        <source>Amended, in place of the final report of %1. Reason: %2</source>
        <translation>修订版，取代 %1 的最终报告。原因：%2</translation>
    </message>
    <message>
        <source>not given yet</source>
        <translation>尚未说明</translation>
    </message>
    <message>
        <source>In place of a preliminary report. Reason: %1</source>
        <translation>取代一份初步报告。原因：%1</translation>
    </message>
    <message>
        <source>One person has signed as both scorer and physician.</source>
        <translation>同一人以判读员和医师两种身份签署。</translation>
    </message>
    <message>
        <source>Review as the physician…</source>
        <translation>以医师身份审核…</translation>
    </message>
    <message>
        <source>Return to the scorer…</source>
        <translation>退回判读员…</translation>
    </message>
    <message>
        <source>Signing locks this scoring and issues its report as preliminary, until the physician signs.</source>
        <translation>签署将锁定此判读，并在医师签署前将其报告作为初步报告发布。</translation>
    </message>
    <message>
        <source>%1 has signed the scoring. Your signature makes it final, with your changes and your interpretation.</source>
        <translation>%1 已签署判读。您的签名将使其成为最终版，并包含您的更改和解读。</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>审核</translation>
    </message>
    <message>
        <source>You can change stages, events and findings. Each change is logged as yours, and the final report names both of you.</source>
        <translation>您可以更改分期、事件和所见。每项更改都记在您名下，最终报告会写明你们两位。</translation>
    </message>
    <message>
        <source>Return it</source>
        <translation>退回</translation>
    </message>
    <message>
        <source>Welcome to Nightscore</source>
        <translation>欢迎使用 Nightscore</translation>
    </message>
    <message>
        <source>Your changes are logged under your name, and reports print it. You can change it in the preferences.</source>
        <translation>您的更改会记在您的姓名下，报告也会打印它。可在偏好设置中更改。</translation>
    </message>
    <message>
        <source>Type your name.</source>
        <translation>请输入您的姓名。</translation>
    </message>
    <message>
        <source>Adopt this scoring…</source>
        <translation>采纳此判读…</translation>
    </message>
    <message>
        <source>Take over</source>
        <translation>接管</translation>
    </message>
    <message>
        <source>Open the current one</source>
        <translation>打开当前判读</translation>
    </message>
    <message>
        <source>Adopt it…</source>
        <translation>采纳…</translation>
    </message>
    <message>
        <source>The physician&apos;s review. Changes are logged under the name %1.</source>
        <translation>医师审核。更改记在 %1 名下。</translation>
    </message>
    <message>
        <source>Returned by %1: %2</source>
        <translation>%1 退回：%2</translation>
    </message>
    <message>
        <source>Your note was: %1</source>
        <translation>您的备注是：%1</translation>
    </message>
    <message>
        <source>Reports that were signed after the backup are now only in the kept file. Their cases there: %1.</source>
        <translation>备份之后签署的报告现在只存在于保留的文件中。其中的病例：%1。</translation>
    </message>
    <message>
        <source>Case %1 is a nap of the signed test of case %2, so it was not erased.</source>
        <translation>病例 %1 是病例 %2 已签署试验中的一次小睡，因此未删除。</translation>
    </message>
    <message>
        <source>Needs amending: another recording of this test has changed since this report was signed.</source>
        <translation>需要修订：此报告签署后，此试验的另一份记录已更改。</translation>
    </message>
    <message>
        <source>%1 has signed it. Adopting it makes it this case&apos;s result.</source>
        <translation>%1 已签署它。采纳后它将成为此病例的结果。</translation>
    </message>
    <message>
        <source>Go on in scoring #%1? Scoring #%2 is kept, and signed reports stay as they are.</source>
        <translation>在判读 #%1 中继续？判读 #%2 会保留，已签署的报告保持不变。</translation>
    </message>
    <message>
        <source>Changes that %1 made after the scorer had signed: %2.</source>
        <translation>判读员签署后 %1 所做的更改：%2。</translation>
    </message>
    <message>
        <source>Its pages are as they were signed, and do not say so.</source>
        <translation>其页面保持签署时的原样，不会注明这一点。</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Q asks about those that settle most.</source>
        <translation>按 Q 询问最能确定其他事件的候选。</translation>
    </message>
    <message>
        <source>A accepts it, and X rejects it.</source>
        <translation>按 A 接受，按 X 拒绝。</translation>
    </message>
    <message>
        <source>No question is left.</source>
        <translation>没有剩余问题。</translation>
    </message>
    <message>
        <source>Shift+A accepts the rest: %1.</source>
        <translation>Shift+A 接受其余建议：%1。</translation>
    </message>
    <message>
        <source>No events are proposed yet. Ctrl+D proposes them.</source>
        <translation>尚未建议任何事件。按 Ctrl+D 生成建议。</translation>
    </message>
    <message>
        <source>That was the last. Q asks about what is still open, and Shift+A finishes.</source>
        <translation>这是最后一个。按 Q 询问尚未确定的内容，按 Shift+A 完成。</translation>
    </message>
    <message>
        <source>Obstructive apneas (%)</source>
        <translation>阻塞性呼吸暂停（%）</translation>
    </message>
    <message>
        <source>Central apneas (%)</source>
        <translation>中枢性呼吸暂停（%）</translation>
    </message>
    <message>
        <source>Mixed apneas (%)</source>
        <translation>混合性呼吸暂停（%）</translation>
    </message>
    <message>
        <source>Hypopneas (%)</source>
        <translation>低通气（%）</translation>
    </message>
    <message>
        <source>RERAs (%)</source>
        <translation>RERA（%）</translation>
    </message>
    <message>
        <source>Samples by the older measure</source>
        <translation>按旧方法计算的样本</translation>
    </message>
    <message>
        <source>%1 carries no breathing for %2 min, and is not used there.</source>
        <translation>%1 有 %2 分钟没有呼吸信号，该时段不使用此通道。</translation>
    </message>
    <message>
        <source>SpO2 is invalid for %1 min, in which no desaturation can confirm a hypopnea.</source>
        <translation>SpO2 有 %1 分钟无效，其间无法用氧减确认低通气。</translation>
    </message>
    <message>
        <source>No drop in breathing meets a rule, so no apnea or hypopnea is proposed.</source>
        <translation>没有符合规则的呼吸下降，因此未建议呼吸暂停或低通气。</translation>
    </message>
    <message>
        <source>flow</source>
        <translation>气流</translation>
    </message>
    <message>
        <source>belts&apos; sum</source>
        <translation>胸腹带之和</translation>
    </message>
    <message>
        <source>belt</source>
        <translation>胸腹带</translation>
    </message>
    <message>
        <source>%1 down %2% for %3 s</source>
        <translation>%1下降 %2%，持续 %3 秒</translation>
    </message>
    <message>
        <source>its smallest breaths %1%</source>
        <translation>最小的呼吸下降 %1%</translation>
    </message>
    <message>
        <source>flow %1%</source>
        <translation>气流下降 %1%</translation>
    </message>
    <message>
        <source>unconfirmed: no desaturation of its own, and no EEG to show an arousal</source>
        <translation>未确认：没有对应的氧减，也没有可显示微觉醒的脑电</translation>
    </message>
    <message>
        <source>onset_s and duration_s must be seconds within the recording</source>
        <translation>onset_s 和 duration_s 必须是记录范围内的秒数</translation>
    </message>
    <message>
        <source>the decision must be accept or reject, not &apos;%1&apos;</source>
        <translation>decision 必须是 accept 或 reject，而不是“%1”</translation>
    </message>
    <message>
        <source>only breathing events and arousals learn from decisions</source>
        <translation>只有呼吸事件和微觉醒会从判定中学习</translation>
    </message>
    <message>
        <source>it needs the columns onset_s, duration_s and decision</source>
        <translation>需要 onset_s、duration_s 和 decision 三列</translation>
    </message>
    <message>
        <source>it holds over %1 decisions</source>
        <translation>判定超过 %1 条</translation>
    </message>
    <message>
        <source>drawn by hand</source>
        <translation>手动标记</translation>
    </message>
    <message>
        <source>Decisions that contradict each other, and are left out: %1.</source>
        <translation>相互矛盾而被忽略的判定：%1。</translation>
    </message>
    <message>
        <source>Rejections that meet no candidate: %1.</source>
        <translation>没有对应候选的拒绝：%1。</translation>
    </message>
    <message>
        <source>Movement: a belt over its usual size (times)</source>
        <translation>体动：胸腹带超过通常幅度（倍）</translation>
    </message>
    <message>
        <source>Restless: movement in 20 minutes (%)</source>
        <translation>躁动：20 分钟内的体动（%）</translation>
    </message>
    <message>
        <source>%1 movements</source>
        <translation>%1 次体动</translation>
    </message>
    <message>
        <source>unacceptable</source>
        <translation>不可接受</translation>
    </message>
    <message>
        <source>adequate</source>
        <translation>尚可</translation>
    </message>
    <message>
        <source>optimal</source>
        <translation>最佳</translation>
    </message>
    <message>
        <source>Hypoxic burden (%·min/h)</source>
        <translation>低氧负荷（%·min/h）</translation>
    </message>
    <message>
        <source>Sleep with snoring (%)</source>
        <translation>伴打鼾的睡眠（%）</translation>
    </message>
    <message>
        <source>Time with snoring (%)</source>
        <translation>打鼾时间（%）</translation>
    </message>
    <message>
        <source>Cheyne-Stokes breathing (min)</source>
        <translation>陈-施呼吸（分钟）</translation>
    </message>
    <message>
        <source>Longest cardiac pause (s)</source>
        <translation>最长心脏停搏（秒）</translation>
    </message>
    <message>
        <source>Optimal</source>
        <translation>最佳</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>等级</translation>
    </message>
    <message>
        <source>too little sleep</source>
        <translation>睡眠过少</translation>
    </message>
    <message>
        <source>%1, by the AHI</source>
        <translation>%1（按 AHI）</translation>
    </message>
    <message>
        <source>SpO2 distribution</source>
        <translation>SpO2 分布</translation>
    </message>
    <message>
        <source>% of valid SpO2</source>
        <translation>占有效 SpO2 的 %</translation>
    </message>
    <message>
        <source>%1 were accepted in one step, and not looked at one by one.</source>
        <translation>有 %1 个为一次性接受，未逐个查看。</translation>
    </message>
    <message>
        <source>Proposed stretches of bad signal, restlessness or wake that nobody has decided, and that still count as monitoring time: %1.</source>
        <translation>尚未判定、仍计入监测时间的信号不良、躁动或清醒建议时段：%1。</translation>
    </message>
    <message>
        <source>Stretches that were left out in one step, and not looked at one by one: %1.</source>
        <translation>一次性排除、未逐个查看的时段：%1。</translation>
    </message>
    <message>
        <source>A split night needs two hours before PAP, and has %1 min.</source>
        <translation>分夜研究在 PAP 之前需要两小时，现有 %1 分钟。</translation>
    </message>
    <message>
        <source>A titration needs three hours on PAP, and has %1 min.</source>
        <translation>压力滴定需要三小时 PAP，现有 %1 分钟。</translation>
    </message>
    <message>
        <source>With no usable SpO2, the settings are graded without it.</source>
        <translation>没有可用的 SpO2，各压力设置的评级未考虑血氧。</translation>
    </message>
    <message>
        <source>The night before had under %1 hours of sleep: %2 min.</source>
        <translation>前一夜睡眠不足 %1 小时：%2 分钟。</translation>
    </message>
    <message>
        <source>The night before had under %1 hours in bed: %2 min.</source>
        <translation>前一夜卧床不足 %1 小时：%2 分钟。</translation>
    </message>
    <message>
        <source>PAP was titrated the night before.</source>
        <translation>前一夜进行了 PAP 滴定。</translation>
    </message>
    <message>
        <source>Naps start 2 hours apart, but these intervals are %1 min.</source>
        <translation>各次小睡应间隔 2 小时开始，但这些间隔为 %1 分钟。</translation>
    </message>
    <message>
        <source>One sleep-onset REM period (SOREMP) in four naps calls for a fifth.</source>
        <translation>四次小睡中出现一次入睡期 R（SOREMP），需要进行第五次。</translation>
    </message>
    <message>
        <source>Breathing events are not fully scored, so the study has no %1.</source>
        <translation>呼吸事件尚未判读完毕，因此本检查没有 %1。</translation>
    </message>
    <message>
        <source>Restless time</source>
        <translation>躁动时段</translation>
    </message>
    <message>
        <source>Likely wake</source>
        <translation>可能清醒</translation>
    </message>
    <message>
        <source>No person has reviewed %1 of the epochs %2 to %3. A model&apos;s proposal is no reference: review them first.</source>
        <translation>第 %2 至 %3 帧中有 %1 帧未经人工审核。模型的建议不能作为参考：请先审核。</translation>
    </message>
    <message>
        <source>by the older measure, which compares no types</source>
        <translation>按旧方法计算，不比较类型</translation>
    </message>
    <message>
        <source>Reference: %1</source>
        <translation>参考：%1</translation>
    </message>
    <message>
        <source>Agreement with the reference scorer, epoch by epoch: on the stage, and on whether the epoch holds an event of each family that the reference has fully scored, and of each type of breathing event.</source>
        <translation>与参考判读者逐帧比较的一致性：分期，以及该帧是否含有参考已完整判读的各类事件和各型呼吸事件。</translation>
    </message>
    <message>
        <source>%1, by type of event</source>
        <translation>%1，按事件类型</translation>
    </message>
    <message>
        <source>Hypoxic burden</source>
        <translation>低氧负荷</translation>
    </message>
    <message>
        <source>Optimal: an RDI under 5 and SpO2 over 90%, in 15 minutes of sleep with 5 of supine REM. Good: an RDI of at most 10, with that REM. Adequate: only the REM is lacking, or a severe RDI fell by 75%.</source>
        <translation>最佳：在 15 分钟睡眠（含 5 分钟仰卧 R 期）中 RDI 低于 5 且 SpO2 高于 90%。良好：RDI 不超过 10，且有上述 R 期。尚可：仅缺少 R 期，或重度 RDI 下降 75%。</translation>
    </message>
    <message>
        <source>Events that break their rule</source>
        <translation>不符合规则的事件</translation>
    </message>
    <message>
        <source>Marks and stretches that are left out: %1</source>
        <translation>标记和被排除的时段：%1</translation>
    </message>
    <message>
        <source>No proposal is left to accept.</source>
        <translation>没有可接受的建议。</translation>
    </message>
    <message>
        <source>Accept these proposals unseen? Their families then count as fully scored, and the report says how many were accepted in one step.</source>
        <translation>不经查看就接受这些建议吗？其所属类别将视为判读完毕，报告会注明一次性接受的数量。</translation>
    </message>
    <message>
        <source>Questions that are not answered yet: %1.</source>
        <translation>尚未回答的问题：%1。</translation>
    </message>
    <message>
        <source>Next question</source>
        <translation>下一个问题</translation>
    </message>
    <message>
        <source>Accept the remaining proposals…</source>
        <translation>接受其余建议…</translation>
    </message>
    <message>
        <source>Running indices</source>
        <translation>实时指数</translation>
    </message>
    <message>
        <source>questions: %1</source>
        <translation>问题：%1</translation>
    </message>
    <message>
        <source>Provisional:</source>
        <translation>暂定：</translation>
    </message>
    <message>
        <source>The panel is voting</source>
        <translation>模型组正在投票</translation>
    </message>
    <message>
        <source>No stages are proposed for this scoring.</source>
        <translation>此判读不提供建议分期。</translation>
    </message>
    <message>
        <source>F steps through the restaged epochs, and undo takes it back.</source>
        <translation>按 F 可逐个查看随之改变的帧，撤销可将其还原。</translation>
    </message>
    <message>
        <source>%1 gives no reasons.</source>
        <translation>%1 不提供理由。</translation>
    </message>
    <message>
        <source>Its columns have no names, and were taken as W, N1, N2, N3 and R.</source>
        <translation>各列没有名称，已按 W、N1、N2、N3 和 R 读取。</translation>
    </message>
    <message>
        <source>Hypnodensity as CSV</source>
        <translation>睡眠概率图（CSV）</translation>
    </message>
    <message>
        <source>No model&apos;s probabilities come with this scoring, so their columns are empty.</source>
        <translation>此判读没有模型概率，因此相应各列为空。</translation>
    </message>
    <message>
        <source>Its probabilities were left out: %1.</source>
        <translation>其概率已略去：%1。</translation>
    </message>
    <message>
        <source>it holds no probability</source>
        <translation>其中没有概率</translation>
    </message>
    <message>
        <source>these are no five probabilities that sum to 1</source>
        <translation>这不是总和为 1 的五个概率</translation>
    </message>
    <message>
        <source>its epochs must follow one another, from 0 or from 1</source>
        <translation>各帧须从 0 或 1 起连续编号</translation>
    </message>
    <message>
        <source>its rows must be 30 s apart, from the start of the recording</source>
        <translation>各行须从记录开始起每隔 30 秒一行</translation>
    </message>
    <message>
        <source>it is no table of probabilities. That has columns named W, N1, N2, N3 and R, or just those five in this order</source>
        <translation>它不是概率表。概率表应有名为 W、N1、N2、N3 和 R 的列，或仅按此顺序的五列</translation>
    </message>
    <message>
        <source>its length is not that which its header gives</source>
        <translation>其长度与文件头所述不符</translation>
    </message>
    <message>
        <source>it is no array of floating-point numbers with five for each epoch</source>
        <translation>它不是每帧五个浮点数的数组</translation>
    </message>
    <message>
        <source>it needs one column for the probability of %1, and has %2</source>
        <translation>%1 的概率应有一列，实际有 %2 列</translation>
    </message>
    <message>
        <source>row %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>it does not fit the night: it has %1 rows, and the night %2 epochs of 30 s</source>
        <translation>它与本夜不符：它有 %1 行，而本夜有 %2 个 30 秒帧</translation>
    </message>
    <message>
        <source>Of the unreviewed stages, %1 were restaged after the reviewed epochs, and differ from the model&apos;s first proposal.</source>
        <translation>未复核的分期中，有 %1 帧随已复核的帧而改变，与模型最初的建议不同。</translation>
    </message>
    <message>
        <source>Learning from your stages has all but removed %1: from %2 epochs to %3.</source>
        <translation>根据您的分期学习后，%1 几乎消失：从 %2 帧减至 %3 帧。</translation>
    </message>
    <message>
        <source>Learning from your stages has moved sleep onset from minute %1 to minute %2.</source>
        <translation>根据您的分期学习后，入睡时间从第 %1 分钟移至第 %2 分钟。</translation>
    </message>
    <message>
        <source>Learning from your stages has moved the REM latency from %1 to %2 minutes.</source>
        <translation>根据您的分期学习后，R 期潜伏期从 %1 分钟变为 %2 分钟。</translation>
    </message>
    <message>
        <source>it is no address that begins with https:// or http://</source>
        <translation>这不是以 https:// 或 http:// 开头的地址</translation>
    </message>
    <message>
        <source>it is larger than the file that its makers published</source>
        <translation>它比作者发布的文件大</translation>
    </message>
    <message>
        <source>it could not be downloaded: %1</source>
        <translation>无法下载：%1</translation>
    </message>
    <message>
        <source>the server does not answer</source>
        <translation>服务器无响应</translation>
    </message>
    <message>
        <source>This build of Nightscore cannot download. Fetch the files with a browser, and add them.</source>
        <translation>此版本的 Nightscore 无法下载。请用浏览器获取文件后添加。</translation>
    </message>
    <message>
        <source>it is cut short or altered: its SHA-256 is not that of the file that its makers published</source>
        <translation>它不完整或已被改动：其 SHA-256 与作者发布的文件不同</translation>
    </message>
    <message>
        <source>it holds more than the limit of %1 files. Choose a folder within it</source>
        <translation>其中的文件超过 %1 个的上限。请选择其下的文件夹</translation>
    </message>
    <message>
        <source>it holds no file of a model that Nightscore knows. Those are %1</source>
        <translation>其中没有 Nightscore 已知的模型文件。已知文件为 %1</translation>
    </message>
    <message>
        <source>there is no such file or folder</source>
        <translation>没有此文件或文件夹</translation>
    </message>
    <message>
        <source>it is no file of a model that Nightscore knows. Those are %1</source>
        <translation>它不是 Nightscore 已知的模型文件。已知文件为 %1</translation>
    </message>
    <message>
        <source>There is no model &apos;%1&apos;. Choose from %2.</source>
        <translation>没有模型“%1”。请从 %2 中选择。</translation>
    </message>
    <message>
        <source>%1 has not been added. Add it under Stages &gt; Models, or with the command models.</source>
        <translation>尚未添加 %1。请在“分期 &gt; 模型”中添加，或使用 models 命令。</translation>
    </message>
    <message>
        <source>it is damaged, or a newer version of Nightscore wrote it. Add the model again</source>
        <translation>它已损坏，或由更新版本的 Nightscore 写入。请重新添加该模型</translation>
    </message>
    <message>
        <source>%1 has not been added.</source>
        <translation>尚未添加 %1。</translation>
    </message>
    <message>
        <source>it was added for all users, so an administrator must remove it</source>
        <translation>它是为所有用户添加的，须由管理员移除</translation>
    </message>
    <message>
        <source>A network that learned from 780 nights of several labs. It reads all EEG leads, the eyes and the chin.</source>
        <translation>从多个实验室的 780 夜记录中学习的神经网络。它读取所有脑电导联、眼电和颏肌电。</translation>
    </message>
    <message>
        <source>On a clinic patient&apos;s night it agreed with the scorer at κ 0.86, and the built-in model at 0.79.</source>
        <translation>在一位门诊患者的整夜记录上，它与判读者的一致性为 κ 0.86，内置模型为 0.79。</translation>
    </message>
    <message>
        <source>Decision trees that learned from about 3,000 nights. They read a central lead, one eye and the chin.</source>
        <translation>从约 3,000 夜记录中学习的决策树。它们读取一个中央导联、一侧眼电和颏肌电。</translation>
    </message>
    <message>
        <source>On that night it reached κ 0.81. It errs in other places than the rest, and the three together reached 0.87.</source>
        <translation>在同一夜它达到 κ 0.81。它出错的位置与其他模型不同，三者合并达到 0.87。</translation>
    </message>
    <message>
        <source>its file for these signals has not been added</source>
        <translation>尚未添加适用于这些信号的文件</translation>
    </message>
    <message>
        <source>%1 has no heads. Only a smoother goes with it.</source>
        <translation>%1 没有时序头，只能搭配平滑器。</translation>
    </message>
    <message>
        <source>%1 did not vote: %2</source>
        <translation>%1 未参与投票：%2</translation>
    </message>
    <message>
        <source>it has another length than the night</source>
        <translation>其长度与本夜不同</translation>
    </message>
    <message>
        <source>it needs a recording, since it reads the waveform</source>
        <translation>它读取波形，因此需要记录文件</translation>
    </message>
    <message>
        <source>it takes recordings of up to %1 hours</source>
        <translation>它只接受不超过 %1 小时的记录</translation>
    </message>
    <message>
        <source>%1 agrees with %2 hardly more than by chance. Check that it is of this night, and that its columns are W, N1, N2, N3 and R.</source>
        <translation>%1 与 %2 的一致性几乎不高于随机。请确认它属于本夜记录，且各列依次为 W、N1、N2、N3 和 R。</translation>
    </message>
    <message>
        <source>a panel takes no more than %1 tables</source>
        <translation>模型组最多接受 %1 个表格</translation>
    </message>
    <message>
        <source>These are a program&apos;s probabilities: let them vote in the panel, and make no scoring of them</source>
        <translation>这些是程序给出的概率：让它们在模型组中投票，不建立判读</translation>
    </message>
    <message>
        <source>Probabilities</source>
        <translation>概率</translation>
    </message>
    <message>
        <source>%1, after learning</source>
        <translation>%1，学习后</translation>
    </message>
    <message>
        <source>Votes</source>
        <translation>投票</translation>
    </message>
    <message>
        <source>they disagree</source>
        <translation>意见不一</translation>
    </message>
    <message>
        <source>learned: %1 %2</source>
        <translation>学习后：%1 %2</translation>
    </message>
    <message>
        <source>In %1, for and against %2</source>
        <translation>%1 中支持与反对 %2 的依据</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>By %1. Licence: %2.</source>
        <translation>作者：%1。许可证：%2。</translation>
    </message>
    <message>
        <source>Home page</source>
        <translation>主页</translation>
    </message>
    <message>
        <source>These models vote beside the built-in one, and where they disagree you are asked. They run on this computer, and no recording leaves it.</source>
        <translation>这些模型与内置模型一同投票，意见不一致之处会请您复核。它们在本机运行，记录不会离开本机。</translation>
    </message>
    <message>
        <source>The lab&apos;s own model</source>
        <translation>本实验室的模型</translation>
    </message>
    <message>
        <source>It takes the place of the built-in one in the panel.</source>
        <translation>它在模型组中取代内置模型。</translation>
    </message>
    <message>
        <source>Download from</source>
        <translation>下载来源</translation>
    </message>
    <message>
        <source>the makers, at raw.githubusercontent.com; or type a mirror&apos;s address</source>
        <translation>作者处（raw.githubusercontent.com）；或输入镜像地址</translation>
    </message>
    <message>
        <source>You can also drop their files here, or a folder such as an installed YASA.</source>
        <translation>也可以把模型文件或文件夹（如已安装的 YASA）拖到此处。</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>移除 %1</translation>
    </message>
    <message>
        <source>Added. From now on the panel stages, and the open night is staged again when you close this. Your own stages stay.</source>
        <translation>已添加。此后由模型组分期；关闭本窗口后，当前记录将重新分期。您自己的分期保持不变。</translation>
    </message>
    <message>
        <source>The models stay as they were.</source>
        <translation>模型保持不变。</translation>
    </message>
    <message>
        <source>Removed. The proposals that it voted on stay until you stage again.</source>
        <translation>已移除。它参与投票的建议将保留到您重新分期为止。</translation>
    </message>
    <message>
        <source>not added</source>
        <translation>未添加</translation>
    </message>
    <message>
        <source>damaged: add it again</source>
        <translation>已损坏：请重新添加</translation>
    </message>
    <message>
        <source>added, but files are missing: %1</source>
        <translation>已添加，但缺少文件：%1</translation>
    </message>
    <message>
        <source>added</source>
        <translation>已添加</translation>
    </message>
    <message>
        <source>added for all users</source>
        <translation>已为所有用户添加</translation>
    </message>
    <message>
        <source>Download (%1 MB)</source>
        <translation>下载（%1 MB）</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>下载</translation>
    </message>
    <message>
        <source>Add files</source>
        <translation>添加文件</translation>
    </message>
    <message>
        <source>Add a folder</source>
        <translation>添加文件夹</translation>
    </message>
    <message>
        <source>Two free models that learned from clinical nights can vote beside the built-in one. Together they stage better.</source>
        <translation>两个从临床记录中学习的免费模型可与内置模型一同投票，合并后分期更准确。</translation>
    </message>
    <message>
        <source>Add another program&apos;s probabilities</source>
        <translation>添加其他程序的概率</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>Drop other programs&apos; probabilities</source>
        <translation>移除其他程序的概率</translation>
    </message>
    <message>
        <source>No other program&apos;s probabilities vote on this night.</source>
        <translation>本夜没有其他程序的概率参与投票。</translation>
    </message>
    <message>
        <source>Go to its place on the page, and mark: %1.</source>
        <translation>请在页面上转到相应位置并标记：%1。</translation>
    </message>
    <message>
        <source>The set-up is complete.</source>
        <translation>设置已完成。</translation>
    </message>
    <message>
        <source>The stages are done.</source>
        <translation>分期已完成。</translation>
    </message>
    <message>
        <source>No doubtful epoch is left. Finish the stages to keep the rest as proposed.</source>
        <translation>已无存疑的帧。完成分期即可按建议保留其余各帧。</translation>
    </message>
    <message>
        <source>Accept each doubtful epoch, or give it another stage.</source>
        <translation>接受每个存疑的帧，或为其指定其他分期。</translation>
    </message>
    <message>
        <source>Give each epoch its stage.</source>
        <translation>为每一帧指定分期。</translation>
    </message>
    <message>
        <source>The events are done.</source>
        <translation>事件已完成。</translation>
    </message>
    <message>
        <source>Have the events proposed, or draw them on the traces.</source>
        <translation>让程序建议事件，或在波形上自行标出。</translation>
    </message>
    <message>
        <source>Accept or reject each event that is shown.</source>
        <translation>接受或拒绝所显示的每个事件。</translation>
    </message>
    <message>
        <source>No question is left. Accept the rest to finish.</source>
        <translation>已无问题。接受其余即可完成。</translation>
    </message>
    <message>
        <source>Set-up</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>The physician writes the interpretation, and signs.</source>
        <translation>医师撰写解读并签署。</translation>
    </message>
    <message>
        <source>Read the report, and sign it.</source>
        <translation>阅读报告并签署。</translation>
    </message>
    <message>
        <source>Physician</source>
        <translation>医师</translation>
    </message>
    <message>
        <source>%1 · %2 left</source>
        <translation>%1 · 剩 %2</translation>
    </message>
    <message>
        <source>Joining the files</source>
        <translation>正在合并文件</translation>
    </message>
    <message>
        <source>%1 holds a night whose pieces lie beside it, so those are left out.</source>
        <translation>%1 已包含旁边各片段所属的整夜，因此略过这些片段。</translation>
    </message>
    <message>
        <source>It was joined from %1 files.</source>
        <translation>由 %1 个文件合并而成。</translation>
    </message>
    <message>
        <source>%1 was passed over: %2</source>
        <translation>已略过 %1：%2</translation>
    </message>
    <message>
        <source>%1 and the other pieces of its night were joined into one case.</source>
        <translation>%1 与同一夜的其他片段已合并为一个病例。</translation>
    </message>
    <message>
        <source>it holds no scoring. These are triggers, heartbeats or remarks, since they keep no step of epochs: %1. If they are changes of stage, use --times changes</source>
        <translation>不含判读结果。这些内容不符合帧的节律，属于触发信号、心搏或备注：%1。若它们是分期变化，请使用 --times changes</translation>
    </message>
    <message>
        <source>Passed over, as neither stages nor events: %1.</source>
        <translation>既非分期也非事件，已略过：%1。</translation>
    </message>
    <message>
        <source>Labels that count for nothing: %1.</source>
        <translation>不计入的标签：%1。</translation>
    </message>
    <message>
        <source>it is no scoring in a format that Nightscore reads. A table needs a column named stage, or one that --stage-column names, or columns named onset and label; a list needs one stage a line</source>
        <translation>不是 Nightscore 可读取格式的判读结果。表格需要名为 stage 的列、由 --stage-column 指定的列，或名为 onset 和 label 的列；列表需要每行一个分期</translation>
    </message>
    <message>
        <source>it holds the samples of a signal, and no scoring. Export the sleep profile or the events</source>
        <translation>包含的是信号采样而非判读结果。请导出睡眠图或事件</translation>
    </message>
    <message>
        <source>it is no row of WFDB&apos;s annotations</source>
        <translation>不是 WFDB 注释的行</translation>
    </message>
    <message>
        <source>Its %1 epochs of %2 s were merged into epochs of 30 s, each with the stage that covers most of it.</source>
        <translation>其 %1 个 %2 秒的帧已合并为 30 秒的帧，每帧取覆盖最多的分期。</translation>
    </message>
    <message>
        <source>it has no column &apos;%1&apos;. Its columns: %2</source>
        <translation>没有列“%1”。现有的列：%2</translation>
    </message>
    <message>
        <source>it has %1 columns of stages (%2). Choose one with --stage-column or --scorer-number</source>
        <translation>含有 %1 列分期（%2）。请用 --stage-column 或 --scorer-number 选择一列</translation>
    </message>
    <message>
        <source>Its stages are those of the column %1. Passed over, unless --stage-column names one: %2.</source>
        <translation>分期取自列 %1。除非用 --stage-column 指定，否则略过：%2。</translation>
    </message>
    <message>
        <source>its sampling rates fit no one length of record</source>
        <translation>其各采样率无法使用同一记录长度</translation>
    </message>
    <message>
        <source>No piece holds %1 for %2 s. That time is flat, and marked as an artefact.</source>
        <translation>有 %2 秒没有任何片段包含 %1。该时段为平线，并标记为伪迹。</translation>
    </message>
    <message>
        <source>Its samples need more than 16 bits, so it is BDF+. Other programs may want it named .bdf.</source>
        <translation>其采样需要超过 16 位，因此为 BDF+。其他程序可能要求以 .bdf 命名。</translation>
    </message>
    <message>
        <source>These channels were rounded to new steps of %1 bits over their range: %2.</source>
        <translation>这些通道已在其范围内按 %1 位重新量化：%2。</translation>
    </message>
    <message>
        <source>Gaps between the pieces, which stay unscored: %1.</source>
        <translation>片段之间的间隙（保持未判读）：%1。</translation>
    </message>
    <message>
        <source>its channel %1 has another rate or unit than in %2</source>
        <translation>其通道 %1 的采样率或单位与 %2 中的不同</translation>
    </message>
    <message>
        <source>the values of its channel %1 are too large for EDF</source>
        <translation>其通道 %1 的数值对 EDF 而言过大</translation>
    </message>
    <message>
        <source>the values of its channel %1 are too small for EDF</source>
        <translation>其通道 %1 的数值对 EDF 而言过小</translation>
    </message>
    <message>
        <source>it cannot be joined with %1: %2</source>
        <translation>无法与 %1 合并：%2</translation>
    </message>
    <message>
        <source>they name different patients (%1)</source>
        <translation>两者的患者不同（%1）</translation>
    </message>
    <message>
        <source>both hold the channel %1 for %2 s</source>
        <translation>两者都包含通道 %1，重叠 %2 秒</translation>
    </message>
    <message>
        <source>%1 starts a second before the piece before it ends, and was put straight after that.</source>
        <translation>%1 比前一片段的结束早一秒开始，已紧接其后放置。</translation>
    </message>
    <message>
        <source>A night is joined from 1 to %1 files.</source>
        <translation>一夜可由 1 至 %1 个文件合并。</translation>
    </message>
    <message>
        <source>it holds no signals. If it is a scoring, import it into the joined night</source>
        <translation>不含信号。若是判读结果，请将其导入合并后的记录</translation>
    </message>
    <message>
        <source>they lie %1 hours apart, and so are not one night</source>
        <translation>两者相隔 %1 小时，不属于同一夜</translation>
    </message>
    <message>
        <source>These files seem to be pieces of one night: %1. Open one of them in the window, or use join, to make one recording of them.</source>
        <translation>这些文件似乎是同一夜的片段：%1。请在窗口中打开其中之一，或使用 join 将其合并为一个记录。</translation>
    </message>
    <message>
        <source>only EDF and BDF files can be copied anonymously. Make EDF of it first, with join</source>
        <translation>只有 EDF 和 BDF 文件可以匿名复制。请先用 join 将其转为 EDF</translation>
    </message>
    <message>
        <source>%1 to %2 are places of a numbered grid, as on a BioSemi or EGI cap, and not of the 10-20 system. Choose a central lead and the eye channels yourself.</source>
        <translation>%1 至 %2 是编号网格（如 BioSemi 或 EGI 电极帽）上的位置，不属于 10-20 系统。请自行选择中央导联和眼电通道。</translation>
    </message>
    <message>
        <source>its time is earlier than that of the row before</source>
        <translation>其时间早于上一行</translation>
    </message>
    <message>
        <source>it holds no valid reading of SpO2</source>
        <translation>不含有效的 SpO2 读数</translation>
    </message>
    <message>
        <source>its readings are %1 s apart, and desaturations need one at least every %2 s</source>
        <translation>其读数间隔为 %1 秒，而氧减分析至少需要每 %2 秒一个读数</translation>
    </message>
    <message>
        <source>Its date is missing, or its day and month cannot be told apart; it is shown as unknown.</source>
        <translation>日期缺失或无法区分日与月，因此显示为未知。</translation>
    </message>
    <message>
        <source>%1 is labelled as %2, but its signal looks like %3.</source>
        <translation>%1 标记为%2，但其信号看起来像%3。</translation>
    </message>
    <message>
        <source>a waveform, and no reading</source>
        <translation>波形而非读数</translation>
    </message>
    <message>
        <source>an ECG</source>
        <translation>心电图</translation>
    </message>
    <message>
        <source>breathing</source>
        <translation>呼吸</translation>
    </message>
    <message>
        <source>bilevel</source>
        <translation>双水平</translation>
    </message>
    <message>
        <source>Mask</source>
        <translation>面罩</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>模式</translation>
    </message>
    <message>
        <source>Supplemental oxygen</source>
        <translation>辅助供氧</translation>
    </message>
    <message>
        <source>Final pressure</source>
        <translation>最终压力</translation>
    </message>
    <message>
        <source>AHI at the last setting</source>
        <translation>最后设置下的 AHI</translation>
    </message>
    <message>
        <source>Sleep at the last setting (min)</source>
        <translation>最后设置下的睡眠（分钟）</translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>严重程度</translation>
    </message>
    <message>
        <source>The index that is graded</source>
        <translation>用于分级的指数</translation>
    </message>
    <message>
        <source>Age</source>
        <translation>年龄</translation>
    </message>
    <message>
        <source>The recorder</source>
        <translation>记录仪</translation>
    </message>
    <message>
        <source>Signals</source>
        <translation>信号</translation>
    </message>
    <message>
        <source>Drug screen</source>
        <translation>药物筛查</translation>
    </message>
    <message>
        <source>Stages before and on PAP</source>
        <translation>PAP 前及 PAP 下的分期</translation>
    </message>
    <message>
        <source>The scorer reviewed every epoch that the model doubted. The other %1 stand as the model proposed them.</source>
        <translation>判读员已复核模型存疑的每一帧。其余 %1 帧保持模型的建议。</translation>
    </message>
    <message>
        <source>Split-night study</source>
        <translation>分夜检查</translation>
    </message>
    <message>
        <source>PAP titration</source>
        <translation>PAP 压力滴定</translation>
    </message>
    <message>
        <source>[The patient slept {tst_min} of {trt_min} minutes in bed, an efficiency of {sleep_efficiency}%.] [Sleep began after {sleep_latency_min} minutes.] [The REM latency was {rem_latency_min} minutes.] [Sleep was {n1_percent}% N1, {n2_percent}% N2, {n3_percent}% N3 and {r_percent}% REM.]</source>
        <translation>[患者卧床 {trt_min} 分钟，睡眠 {tst_min} 分钟，睡眠效率 {sleep_efficiency}%。] [{sleep_latency_min} 分钟后入睡。] [REM 潜伏期为 {rem_latency_min} 分钟。] [N1 占 {n1_percent}%，N2 占 {n2_percent}%，N3 占 {n3_percent}%，REM 占 {r_percent}%。]</translation>
    </message>
    <message>
        <source>[The ODI at 3% was {odi_3} per hour.] [SpO2 averaged {spo2_mean}%, fell to {spo2_lowest}%, and was at or under 88% for {spo2_88_or_less_min} minutes.]</source>
        <translation>[3% ODI 为每小时 {odi_3} 次。] [SpO2 平均 {spo2_mean}%，最低 {spo2_lowest}%，不高于 88% 的时间为 {spo2_88_or_less_min} 分钟。]</translation>
    </message>
    <message>
        <source>[The AHI was {ahi} per hour.] [In REM it was {rem_ahi}.] [Supine it was {supine_ahi}.] [The {graded_index} is in the {severity} range.]</source>
        <translation>[AHI 为每小时 {ahi} 次。] [REM 期为 {rem_ahi}。] [仰卧位为 {supine_ahi}。] [按 {graded_index} 分级：{severity}。]</translation>
    </message>
    <message>
        <source>[The arousal index was {arousal_index} per hour.] [The PLMS index was {plms_index} per hour.]</source>
        <translation>[微觉醒指数为每小时 {arousal_index} 次。] [PLMS 指数为每小时 {plms_index} 次。]</translation>
    </message>
    <message>
        <source>[The patient slept in {naps_with_sleep} of {nap_count} trials.] [The mean sleep latency was {mean_sleep_latency_min} minutes.]</source>
        <translation>[患者在 {nap_count} 次试验中有 {naps_with_sleep} 次入睡。] [平均睡眠潜伏期为 {mean_sleep_latency_min} 分钟。]</translation>
    </message>
    <message>
        <source>[Sleep-onset REM periods: {soremps}.]</source>
        <translation>[睡眠起始 REM 期：{soremps} 次。]</translation>
    </message>
    <message>
        <source>[Before PAP, the AHI was {before_pap_ahi} per hour.] [On PAP, over all settings, the AHI was {on_pap_ahi} per hour.] [The final pressure was {final_pressure}.] [At the last setting the AHI was {last_setting_ahi} per hour, in {last_setting_tst_min} minutes of sleep.]</source>
        <translation>[PAP 前 AHI 为每小时 {before_pap_ahi} 次。] [PAP 下各设置合计 AHI 为每小时 {on_pap_ahi} 次。] [最终压力为 {final_pressure}。] [最后设置下睡眠 {last_setting_tst_min} 分钟，AHI 为每小时 {last_setting_ahi} 次。]</translation>
    </message>
    <message>
        <source>[The monitoring time was {monitoring_min} minutes.]</source>
        <translation>[监测时间为 {monitoring_min} 分钟。]</translation>
    </message>
    <message>
        <source>[The REI was {rei} per hour.] [Supine it was {supine_rei}.] [The {graded_index} is in the {severity} range.]</source>
        <translation>[REI 为每小时 {rei} 次。] [仰卧位为 {supine_rei}。] [按 {graded_index} 分级：{severity}。]</translation>
    </message>
    <message>
        <source>[Recorded with {equipment}.] [Signals: {signals}.]</source>
        <translation>[记录设备：{equipment}。] [信号：{signals}。]</translation>
    </message>
    <message>
        <source>Sleep was staged in epochs of 30 seconds, by the AASM&apos;s stages.</source>
        <translation>按 AASM 分期，以 30 秒为一帧判读睡眠。</translation>
    </message>
    <message>
        <source>No EEG was scored, so indices are per hour of monitoring time.</source>
        <translation>未判读脑电，因此各指数按每小时监测时间计算。</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>摘要</translation>
    </message>
    <message>
        <source>Interpretation and signatures</source>
        <translation>解读与签名</translation>
    </message>
    <message>
        <source>All results</source>
        <translation>全部结果</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>History and medicines</source>
        <translation>病史与用药</translation>
    </message>
    <message>
        <source>Equipment and method</source>
        <translation>设备与方法</translation>
    </message>
    <message>
        <source>Signal pages</source>
        <translation>信号页</translation>
    </message>
    <message>
        <source>The template</source>
        <translation>模板</translation>
    </message>
    <message>
        <source>%1: there is no field %2.</source>
        <translation>%1：没有字段 %2。</translation>
    </message>
    <message>
        <source>%1: this bracket has no partner, or lies within another pair: %2</source>
        <translation>%1：此括号不成对，或位于另一对括号之内：%2</translation>
    </message>
    <message>
        <source>%1: the section %2 must stand once.</source>
        <translation>%1：章节“%2”必须出现一次。</translation>
    </message>
    <message>
        <source>%1: it has an unknown section.</source>
        <translation>%1：含有未知的章节。</translation>
    </message>
    <message>
        <source>not available</source>
        <translation>无数据</translation>
    </message>
    <message>
        <source>Therapy</source>
        <translation>治疗</translation>
    </message>
    <message>
        <source>nasal mask</source>
        <translation>鼻罩</translation>
    </message>
    <message>
        <source>nasal pillows</source>
        <translation>鼻枕</translation>
    </message>
    <message>
        <source>full-face mask</source>
        <translation>口鼻面罩</translation>
    </message>
    <message>
        <source>negative</source>
        <translation>阴性</translation>
    </message>
    <message>
        <source>result pending</source>
        <translation>结果待出</translation>
    </message>
    <message>
        <source>not done</source>
        <translation>未做</translation>
    </message>
    <message>
        <source>The patient&apos;s account</source>
        <translation>患者自述</translation>
    </message>
    <message>
        <source>The patient&apos;s account, a line for each nap</source>
        <translation>患者自述，每次小睡一行</translation>
    </message>
    <message>
        <source>Reports no sleep.</source>
        <translation>自述未入睡。</translation>
    </message>
    <message>
        <source>Reports sleep, and no dream.</source>
        <translation>自述入睡，未做梦。</translation>
    </message>
    <message>
        <source>Reports sleep and a dream.</source>
        <translation>自述入睡并做梦。</translation>
    </message>
    <message>
        <source>Diagnosis:</source>
        <translation>诊断：</translation>
    </message>
    <message>
        <source>Recommendations:</source>
        <translation>建议：</translation>
    </message>
    <message>
        <source>I have reviewed the raw data of the whole recording.</source>
        <translation>本人已审阅整个记录的原始数据。</translation>
    </message>
    <message>
        <source>The study is technically adequate.</source>
        <translation>本次检查在技术上合格。</translation>
    </message>
    <message>
        <source>The signals were of good quality throughout.</source>
        <translation>全程信号质量良好。</translation>
    </message>
    <message>
        <source>A sensor came off, and was put back.</source>
        <translation>一个传感器脱落，已重新安放。</translation>
    </message>
    <message>
        <source>The patient slept about as well as at home.</source>
        <translation>患者的睡眠与在家时相近。</translation>
    </message>
    <message>
        <source>The patient slept worse than at home.</source>
        <translation>患者的睡眠比在家时差。</translation>
    </message>
    <message>
        <source>No epileptiform activity was seen in the limited montage.</source>
        <translation>在有限的导联组合中未见癫痫样活动。</translation>
    </message>
    <message>
        <source>Alpha activity intruded into NREM sleep.</source>
        <translation>NREM 睡眠中出现 α 波侵入。</translation>
    </message>
    <message>
        <source>Sinus rhythm throughout.</source>
        <translation>全程窦性心律。</translation>
    </message>
    <message>
        <source>Occasional premature ventricular beats.</source>
        <translation>偶发室性早搏。</translation>
    </message>
    <message>
        <source>Occasional premature atrial beats.</source>
        <translation>偶发房性早搏。</translation>
    </message>
    <message>
        <source>No unusual behaviour was seen.</source>
        <translation>未见异常行为。</translation>
    </message>
    <message>
        <source>The patient talked in their sleep.</source>
        <translation>患者有梦呓。</translation>
    </message>
    <message>
        <source>Snoring was heard.</source>
        <translation>可闻及鼾声。</translation>
    </message>
    <message>
        <source>Neither sleep nor breathing was measured. Indices are per hour of valid SpO2, and a low ODI does not rule out sleep apnea.</source>
        <translation>未测量睡眠和呼吸。各指数按有效 SpO2 的每小时计算，ODI 低不能排除睡眠呼吸暂停。</translation>
    </message>
    <message>
        <source>Overnight oximetry</source>
        <translation>夜间血氧监测</translation>
    </message>
    <message>
        <source>Oximetry</source>
        <translation>血氧监测</translation>
    </message>
    <message>
        <source>ODI %1</source>
        <translation>ODI %1</translation>
    </message>
    <message>
        <source>sample: %1</source>
        <translation>样本：%1</translation>
    </message>
    <message>
        <source>1 day late</source>
        <translation>逾期 1 天</translation>
    </message>
    <message>
        <source>%1 days late</source>
        <translation>逾期 %1 天</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>今天</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Name, ID or note</source>
        <translation>姓名、编号或备注</translation>
    </message>
    <message>
        <source>Lists</source>
        <translation>列表</translation>
    </message>
    <message>
        <source>No study is here yet. Add studies, or drop recordings or a folder here.</source>
        <translation>这里还没有检查。请添加检查，或将记录或文件夹拖到此处。</translation>
    </message>
    <message>
        <source>No study fits. Choose another list, or clear the search.</source>
        <translation>没有符合的检查。请选择其他列表或清除搜索。</translation>
    </message>
    <message>
        <source>All studies</source>
        <translation>全部检查</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>我的</translation>
    </message>
    <message>
        <source>To score</source>
        <translation>待判读</translation>
    </message>
    <message>
        <source>For the physician</source>
        <translation>待医师签署</translation>
    </message>
    <message>
        <source>To amend</source>
        <translation>待修订</translation>
    </message>
    <message>
        <source>Pending samples</source>
        <translation>待完成样本</translation>
    </message>
    <message>
        <source>Final</source>
        <translation>最终</translation>
    </message>
    <message>
        <source>Add studies</source>
        <translation>添加检查</translation>
    </message>
    <message>
        <source>Patient…</source>
        <translation>患者…</translation>
    </message>
    <message>
        <source>Assigned to anyone</source>
        <translation>任何负责人</translation>
    </message>
    <message>
        <source>Column of stages</source>
        <translation>分期所在列</translation>
    </message>
    <message>
        <source>One night in several files</source>
        <translation>一夜分为多个文件</translation>
    </message>
    <message>
        <source>These %1 files seem to be one night. Join them into one recording? The files themselves stay as they are.</source>
        <translation>这 %1 个文件似乎属于同一夜。要合并为一个记录吗？原文件保持不变。</translation>
    </message>
    <message>
        <source>Join them</source>
        <translation>合并</translation>
    </message>
    <message>
        <source>Open this file alone</source>
        <translation>仅打开此文件</translation>
    </message>
    <message>
        <source>Keep them apart</source>
        <translation>保持分开</translation>
    </message>
    <message>
        <source>%1, or %2</source>
        <translation>%1 或 %2</translation>
    </message>
    <message>
        <source>such as %1</source>
        <translation>例如 %1</translation>
    </message>
    <message>
        <source>Pick a date</source>
        <translation>选择日期</translation>
    </message>
    <message>
        <source>Nothing is listed yet.</source>
        <translation>尚无内容。</translation>
    </message>
    <message>
        <source>Pulse</source>
        <translation>脉率</translation>
    </message>
    <message>
        <source>Leak</source>
        <translation>漏气</translation>
    </message>
    <message>
        <source>not stated</source>
        <translation>未说明</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>Templates</source>
        <translation>模板</translation>
    </message>
    <message>
        <source>Letterhead, rules and phrases</source>
        <translation>抬头、规则与常用语</translation>
    </message>
    <message>
        <source>Every epoch must be seen, and a finished review queue is not enough</source>
        <translation>每一帧都必须看过，仅完成复核队列不够</translation>
    </message>
    <message>
        <source>The scorer has signed. The physician&apos;s signature makes it final.</source>
        <translation>判读员已签署。医师签署后即为最终报告。</translation>
    </message>
    <message>
        <source>The report&apos;s pages</source>
        <translation>报告页面</translation>
    </message>
    <message>
        <source>Template…</source>
        <translation>模板…</translation>
    </message>
    <message>
        <source>Back to the usual template</source>
        <translation>恢复默认模板</translation>
    </message>
    <message>
        <source>{ahi} is a field. A passage in [ ] is left out where one of its fields has no value.</source>
        <translation>{ahi} 是一个字段。若 [ ] 内的某个字段没有值，则省略该段。</translation>
    </message>
    <message>
        <source>Insert a field</source>
        <translation>插入字段</translation>
    </message>
    <message>
        <source>Sections</source>
        <translation>章节</translation>
    </message>
    <message>
        <source>Open a study of this type to see its text here.</source>
        <translation>打开此类检查即可在此查看其文本。</translation>
    </message>
    <message>
        <source>Your interpretation, diagnosis and recommendations.</source>
        <translation>您的解读、诊断与建议。</translation>
    </message>
    <message>
        <source>Spectrogram</source>
        <translation>频谱图</translation>
    </message>
    <message>
        <source>Click to go there, and turn the wheel to zoom. Click a row&apos;s name to choose the rows.</source>
        <translation>单击可跳转，滚动滚轮可缩放。单击行名可选择各行。</translation>
    </message>
    <message>
        <source>Rows of the overview</source>
        <translation>总览的行</translation>
    </message>
    <message>
        <source>A row shows where the night has something for it. Drag the overview&apos;s lower edge to give it more room.</source>
        <translation>只有当本夜有相应内容时才显示该行。拖动总览的下边缘可增加高度。</translation>
    </message>
    <message>
        <source>Height, in lines</source>
        <translation>高度（行）</translation>
    </message>
    <message>
        <source>%1 h %2</source>
        <translation>%1 时 %2 分</translation>
    </message>
    <message>
        <source>Results so far</source>
        <translation>当前结果</translation>
    </message>
    <message>
        <source>Per hour. A range runs from accepting none of the undecided proposals to accepting all.</source>
        <translation>每小时。范围从不接受任何未决建议到全部接受。</translation>
    </message>
    <message>
        <source>Naps in this recording</source>
        <translation>本记录中的小睡</translation>
    </message>
    <message>
        <source>Provisional results</source>
        <translation>暂定结果</translation>
    </message>
    <message>
        <source>Side panel</source>
        <translation>侧栏</translation>
    </message>
    <message>
        <source>Find a command</source>
        <translation>查找命令</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>执行</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>No command has these words. Some need an open night.</source>
        <translation>没有包含这些词的命令。有些命令需要先打开记录。</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>样本</translation>
    </message>
    <message>
        <source>Replaced</source>
        <translation>已被取代</translation>
    </message>
    <message>
        <source>Only looking</source>
        <translation>仅查看</translation>
    </message>
    <message>
        <source>Needs amending</source>
        <translation>需要修订</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>草稿</translation>
    </message>
    <message>
        <source>Preliminary</source>
        <translation>初步</translation>
    </message>
    <message>
        <source>Worklist</source>
        <translation>工作列表</translation>
    </message>
    <message>
        <source>The page stays here. Show another view, and then give it a window of its own.</source>
        <translation>信号页保留在此处。请先显示其他视图，再将其移到独立窗口。</translation>
    </message>
    <message>
        <source>Save the hypnogram as a picture…</source>
        <translation>将睡眠图保存为图片…</translation>
    </message>
    <message>
        <source>Step: %1</source>
        <translation>步骤：%1</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>标准</translation>
    </message>
    <message>
        <source>Each epoch alone</source>
        <translation>逐帧单独判断</translation>
    </message>
    <message>
        <source>Mixes 5 minutes at random</source>
        <translation>随机混合 5 分钟</translation>
    </message>
    <message>
        <source>Reads 32 minutes in order</source>
        <translation>按顺序读取 32 分钟</translation>
    </message>
    <message>
        <source>Weighs 16 minutes at once</source>
        <translation>同时权衡 16 分钟</translation>
    </message>
    <message>
        <source>Weighs 16 minutes, coarse and fine</source>
        <translation>由粗到细权衡 16 分钟</translation>
    </message>
    <message>
        <source>Weighs the whole night</source>
        <translation>权衡整夜</translation>
    </message>
    <message>
        <source>Mean of 5 epochs</source>
        <translation>5 帧平均</translation>
    </message>
    <message>
        <source>Vote of 5 epochs</source>
        <translation>5 帧投票</translation>
    </message>
    <message>
        <source>Likeliest run of stages</source>
        <translation>最可能的分期序列</translation>
    </message>
    <message>
        <source>All models vote</source>
        <translation>所有模型投票</translation>
    </message>
    <message>
        <source>%1 alone</source>
        <translation>仅 %1</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>View</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>Channels…</source>
        <translation>通道…</translation>
    </message>
    <message>
        <source>Accept, next doubt</source>
        <translation>接受并到下一处</translation>
    </message>
    <message>
        <source>Next doubt</source>
        <translation>下一处存疑</translation>
    </message>
    <message>
        <source>Finish the stages</source>
        <translation>完成分期</translation>
    </message>
    <message>
        <source>Accept the rest…</source>
        <translation>接受其余…</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>下一步：%1</translation>
    </message>
    <message>
        <source>Stage the night again</source>
        <translation>重新为本夜分期</translation>
    </message>
    <message>
        <source>1 other epoch was restaged</source>
        <translation>另有 1 帧已重新分期</translation>
    </message>
    <message>
        <source>%1 other epochs were restaged</source>
        <translation>另有 %1 帧已重新分期</translation>
    </message>
    <message>
        <source>Move this view to a window of its own</source>
        <translation>将此视图移到独立窗口</translation>
    </message>
    <message>
        <source>Show or hide the side panel</source>
        <translation>显示或隐藏侧栏</translation>
    </message>
    <message>
        <source>Rows of the overview…</source>
        <translation>总览的行…</translation>
    </message>
    <message>
        <source>The nights that you open are listed here.</source>
        <translation>您打开过的记录会列在这里。</translation>
    </message>
    <message>
        <source>Open a recording, or drop one here. Its stages are proposed at once, and the bar above then leads from set-up to signature. Every change is saved as you make it.</source>
        <translation>打开记录或将其拖到此处。程序会立即给出分期建议，上方的步骤栏将引导您从设置直到签署。每次更改都会即时保存。</translation>
    </message>
    <message>
        <source>No sample has been assigned yet.</source>
        <translation>尚未分配样本。</translation>
    </message>
    <message>
        <source>No event is listed. Click Events in the bar to have them proposed, or change the filters.</source>
        <translation>没有事件。单击步骤栏中的“事件”以获取建议，或更改筛选条件。</translation>
    </message>
    <message>
        <source>The case is erased. The server&apos;s own backups still hold it.</source>
        <translation>病例已删除。服务器自己的备份中仍保留该病例。</translation>
    </message>
    <message>
        <source>The chosen model cannot stage live, so %1 does until the recording ends.</source>
        <translation>所选模型不能实时分期，记录结束前改用 %1。</translation>
    </message>
    <message>
        <source>A signed study, or a reliability sample, cannot follow its recording.</source>
        <translation>已签署的检查或一致性抽样不能跟随其记录。</translation>
    </message>
    <message>
        <source>The recording has ended. The whole night is being staged.</source>
        <translation>记录已结束，正在对整夜进行分期。</translation>
    </message>
    <message>
        <source>The night is still being recorded, so nothing was signed.</source>
        <translation>本夜仍在记录中，因此未签署任何内容。</translation>
    </message>
    <message>
        <source>The model gives its reasons once the recording has ended.</source>
        <translation>记录结束后，模型才会给出理由。</translation>
    </message>
    <message>
        <source>%1 is reviewing this report, and only a physician can change it.</source>
        <translation>%1 正在审核此报告，只有医师可以更改。</translation>
    </message>
    <message>
        <source>Edits that had waited on this computer, and are now on the server: %1.</source>
        <translation>曾在本机等待、现已到达服务器的修改：%1。</translation>
    </message>
    <message>
        <source>Waiting for the first epoch</source>
        <translation>正在等待第一帧</translation>
    </message>
    <message>
        <source>a server is backed up and restored by its administrator, with pg_dump and pg_restore</source>
        <translation>服务器由其管理员用 pg_dump 和 pg_restore 备份与恢复</translation>
    </message>
    <message>
        <source>it holds cases already, and a copy goes only into an empty database</source>
        <translation>其中已有病例，只能复制到空数据库</translation>
    </message>
    <message>
        <source>the server refused a part of the change, so none of it was made</source>
        <translation>服务器拒绝了部分修改，因此未作任何修改</translation>
    </message>
    <message>
        <source>the account %1 lacks the role for this (%2)</source>
        <translation>账户 %1 缺少所需角色（%2）</translation>
    </message>
    <message>
        <source>the connection to the server was lost</source>
        <translation>与服务器的连接已断开</translation>
    </message>
    <message>
        <source>A server&apos;s address has the form postgresql://ACCOUNT@HOST/DATABASE.</source>
        <translation>服务器地址的格式为 postgresql://账户@主机/数据库。</translation>
    </message>
    <message>
        <source>Leave the password out of the address, where others could read it. The window asks for it, and the command line takes it from the file .pgpass.</source>
        <translation>请勿把密码写在地址中，以免他人看到。窗口会询问密码，命令行则从 .pgpass 文件读取。</translation>
    </message>
    <message>
        <source>there is no connection to the server (%1)</source>
        <translation>无法连接服务器（%1）</translation>
    </message>
    <message>
        <source>This Nightscore was built without libpq, and cannot use a PostgreSQL server.</source>
        <translation>此 Nightscore 构建时未包含 libpq，无法使用 PostgreSQL 服务器。</translation>
    </message>
    <message>
        <source>it is not set up for Nightscore. Its administrator does that with cases setup</source>
        <translation>尚未为 Nightscore 设置。请管理员运行 cases setup</translation>
    </message>
    <message>
        <source>the account %1 has no role. Ask the administrator to make it a reader, scorer or physician</source>
        <translation>账户 %1 没有角色。请管理员将其设为查阅者、判读员或医师</translation>
    </message>
    <message>
        <source>it is a file, which needs no setting up. Name a server, as postgresql://ACCOUNT@HOST/DATABASE</source>
        <translation>这是一个文件，无需设置。请按 postgresql://账户@主机/数据库 指定服务器</translation>
    </message>
    <message>
        <source>it is a file, and only a server logs who has used a case</source>
        <translation>这是一个文件，只有服务器才记录谁使用过病例</translation>
    </message>
    <message>
        <source>Only a physician may do this, and the account %1 is none.</source>
        <translation>只有医师可以执行此操作，而账户 %1 不是医师。</translation>
    </message>
    <message>
        <source>%1 seems inverted: its spindles gather at the trough of the slow oscillation. If it is, flip it.</source>
        <translation>%1 的极性似乎反了：纺锤波集中在慢振荡的波谷。若确实如此，请将其翻转。</translation>
    </message>
    <message>
        <source>It has no lead %1 to flip.</source>
        <translation>没有可翻转的导联 %1。</translation>
    </message>
    <message>
        <source>Spindle: band from (Hz)</source>
        <translation>纺锤波：频带下限（Hz）</translation>
    </message>
    <message>
        <source>Spindle: band up to (Hz)</source>
        <translation>纺锤波：频带上限（Hz）</translation>
    </message>
    <message>
        <source>Spindle: fast from (Hz)</source>
        <translation>纺锤波：快纺锤波起点（Hz）</translation>
    </message>
    <message>
        <source>The band of spindles must be in whole Hz, and at least 3 Hz wide.</source>
        <translation>纺锤波频带须为整数 Hz，且宽度至少为 3 Hz。</translation>
    </message>
    <message>
        <source>%1–%2 Hz at %3 times its usual power</source>
        <translation>%1–%2 Hz 功率为平时的 %3 倍</translation>
    </message>
    <message>
        <source>it holds one channel after another, so it cannot grow</source>
        <translation>它逐通道依次存储，因此不能增长</translation>
    </message>
    <message>
        <source>it holds no signals</source>
        <translation>它不含信号</translation>
    </message>
    <message>
        <source>a replay keeps the format of its recording, so its name must too</source>
        <translation>回放沿用原记录的格式，文件名也须一致</translation>
    </message>
    <message>
        <source>it exists, and a replay replaces no file</source>
        <translation>该文件已存在，回放不会替换任何文件</translation>
    </message>
    <message>
        <source>Sleep so far</source>
        <translation>目前睡眠时间</translation>
    </message>
    <message>
        <source>Without PAP</source>
        <translation>未用 PAP</translation>
    </message>
    <message>
        <source>Split night: AHI %1 in %2 min of sleep</source>
        <translation>分夜：%2 分钟睡眠中 AHI 达 %1</translation>
    </message>
    <message>
        <source>The rule is met</source>
        <translation>已满足规则</translation>
    </message>
    <message>
        <source>Not met</source>
        <translation>未满足</translation>
    </message>
    <message>
        <source>At %1 cmH2O</source>
        <translation>%1 cmH2O 下</translation>
    </message>
    <message>
        <source>Supine R at it</source>
        <translation>此压力下的仰卧 R 期</translation>
    </message>
    <message>
        <source>Events at it</source>
        <translation>此压力下的事件</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>尚未出现</translation>
    </message>
    <message>
        <source>Sleep onset in this nap</source>
        <translation>本次小睡的入睡时间</translation>
    </message>
    <message>
        <source>Left of this nap</source>
        <translation>本次小睡剩余</translation>
    </message>
    <message>
        <source>Time is up</source>
        <translation>时间已到</translation>
    </message>
    <message>
        <source>Welch&apos;s window must be from 1 to 30 s long.</source>
        <translation>Welch 窗长必须为 1 至 30 秒。</translation>
    </message>
    <message>
        <source>Welch&apos;s windows may overlap by 0 to 90%.</source>
        <translation>Welch 窗的重叠可为 0 至 90%。</translation>
    </message>
    <message>
        <source>The limit of a fit&apos;s error must be above 0.</source>
        <translation>拟合误差的上限必须大于 0。</translation>
    </message>
    <message>
        <source>The fit range must start at %1 Hz or above, the lowest frequency of the spectrum.</source>
        <translation>拟合范围的起点不得低于频谱的最低频率 %1 Hz。</translation>
    </message>
    <message>
        <source>Fits with an error over %1, which count in no stage&apos;s β: %2 of %3. Raise the limit, or change the fit&apos;s range or Welch&apos;s window.</source>
        <translation>误差超过 %1、不计入任何分期 β 的拟合：%3 个中有 %2 个。请提高上限，或更改拟合范围或 Welch 窗。</translation>
    </message>
    <message>
        <source>this model does not run inside the program</source>
        <translation>此模型不能在程序内部运行</translation>
    </message>
    <message>
        <source>only random attention can be drawn again, or take another window</source>
        <translation>只有随机注意力可以重新抽取或改用其他窗口</translation>
    </message>
    <message>
        <source>Its attention is shown for recordings of up to %1 hours.</source>
        <translation>仅对不超过 %1 小时的记录显示其注意力。</translation>
    </message>
    <message>
        <source>it needs later epochs</source>
        <translation>它需要之后的帧</translation>
    </message>
    <message>
        <source>Smoothers, YASA, tables of probabilities and waveform models cannot stage live. Choose a head such as gru or ra, or RobustSleepNet.</source>
        <translation>平滑器、YASA、概率表和波形模型不能实时分期。请选择 gru 或 ra 等时序头，或 RobustSleepNet。</translation>
    </message>
    <message>
        <source>Training, the GPU and waveform models need the helper nightscore-nn, which is built with LibTorch. It is not at %1</source>
        <translation>训练、GPU 和波形模型需要用 LibTorch 构建的辅助程序 nightscore-nn。它不在 %1</translation>
    </message>
    <message>
        <source>Temporal heads with a window of 10 epochs</source>
        <translation>窗口为 10 帧的时序头</translation>
    </message>
    <message>
        <source>open: %1</source>
        <translation>已打开：%1</translation>
    </message>
    <message>
        <source>Largest error (log10)</source>
        <translation>最大误差（log10）</translation>
    </message>
    <message>
        <source>Welch&apos;s window (s)</source>
        <translation>Welch 窗长（秒）</translation>
    </message>
    <message>
        <source>Overlap (%)</source>
        <translation>重叠（%）</translation>
    </message>
    <message>
        <source>Band from (Hz)</source>
        <translation>频带下限（Hz）</translation>
    </message>
    <message>
        <source>Band up to (Hz)</source>
        <translation>频带上限（Hz）</translation>
    </message>
    <message>
        <source>Fast from (Hz)</source>
        <translation>快纺锤波起点（Hz）</translation>
    </message>
    <message>
        <source>Leads to flip</source>
        <translation>要翻转的导联</translation>
    </message>
    <message>
        <source>none, or such as C4-M1, or all</source>
        <translation>无，或如 C4-M1，或 all</translation>
    </message>
    <message>
        <source>Median of the windows</source>
        <translation>取各窗的中位数</translation>
    </message>
    <message>
        <source>Any measure</source>
        <translation>任意指标</translation>
    </message>
    <message>
        <source>Figure…</source>
        <translation>插图…</translation>
    </message>
    <message>
        <source>A subject counts once, by the mean of their nights.</source>
        <translation>每名受试者按其各夜的均值计一次。</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>对比</translation>
    </message>
    <message>
        <source>%1 differs in %2 epochs (κ %3).</source>
        <translation>%1 有 %2 帧不同（κ %3）。</translation>
    </message>
    <message>
        <source>differs</source>
        <translation>不同</translation>
    </message>
    <message>
        <source>Distance in epochs</source>
        <translation>距离（帧）</translation>
    </message>
    <message>
        <source>Mean weight</source>
        <translation>平均权重</translation>
    </message>
    <message>
        <source>By distance</source>
        <translation>按距离</translation>
    </message>
    <message>
        <source>The epoch itself gets %1, the two on each side %2, and all that lie further %3.</source>
        <translation>本帧占 %1，前后各两帧占 %2，更远的帧共占 %3。</translation>
    </message>
    <message>
        <source>No stage has ten epochs with a value.</source>
        <translation>没有分期具有十帧有效数值。</translation>
    </message>
    <message>
        <source>An epoch rests on itself most in %1 (%2), and least in %3 (%4).</source>
        <translation>一帧对自身的依赖在 %1 最高（%2），在 %3 最低（%4）。</translation>
    </message>
    <message>
        <source>By stage</source>
        <translation>按分期</translation>
    </message>
    <message>
        <source>The first epoch of a bout puts %1 on earlier epochs and %2 on later ones; the last puts %3 and %4.</source>
        <translation>片段的第一帧把 %1 放在之前的帧，%2 放在之后的帧；最后一帧分别为 %3 和 %4。</translation>
    </message>
    <message>
        <source>The night has under ten changes of stage.</source>
        <translation>整夜的分期转换不足十次。</translation>
    </message>
    <message>
        <source>within a bout</source>
        <translation>片段内部</translation>
    </message>
    <message>
        <source>first of a bout</source>
        <translation>片段首帧</translation>
    </message>
    <message>
        <source>last of a bout</source>
        <translation>片段末帧</translation>
    </message>
    <message>
        <source>At transitions</source>
        <translation>分期转换处</translation>
    </message>
    <message>
        <source>%1 gains most in %2: %3, against %4 over the night.</source>
        <translation>%1 在 %2 增加最多：%3，整夜为 %4。</translation>
    </message>
    <message>
        <source>Leads by stage</source>
        <translation>各分期的导联</translation>
    </message>
    <message>
        <source>No lead gains weight in any stage.</source>
        <translation>没有导联在任何分期中权重增加。</translation>
    </message>
    <message>
        <source>Second of the epoch</source>
        <translation>帧内秒数</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>even weights</source>
        <translation>均等权重</translation>
    </message>
    <message>
        <source>The most weight, %1, is on the two seconds around %2 s.</source>
        <translation>最高权重 %1 落在第 %2 秒前后的两秒。</translation>
    </message>
    <message>
        <source>Seconds of epoch %1</source>
        <translation>第 %1 帧的各秒</translation>
    </message>
    <message>
        <source>The five heaviest of an epoch&apos;s 28 frames hold %1 of its weight; even weights would give 18%.</source>
        <translation>每帧 28 个小段中权重最高的五个占 %1；若权重均等则为 18%。</translation>
    </message>
    <message>
        <source>A model looks back and ahead, as a scorer does, and strong cells show where.</source>
        <translation>模型像判读者一样前后参看，颜色浓的格子显示它看向何处。</translation>
    </message>
    <message>
        <source>Profiles as CSV…</source>
        <translation>分布导出为 CSV…</translation>
    </message>
    <message>
        <source>The profiles go by these stages, which change %1 times.</source>
        <translation>各分布依据这些分期，共转换 %1 次。</translation>
    </message>
    <message>
        <source>%1 weighs the leads in each frame of two seconds, and then the frames of each epoch. By then each frame is mixed with its neighbours, so a weight says roughly when, and not why.</source>
        <translation>%1 先在每个两秒的小段内为各导联加权，再为每帧的各小段加权。此时各小段已与相邻小段混合，因此权重只大致说明何时，而不说明原因。</translation>
    </message>
    <message>
        <source>Seconds that %1 attended to</source>
        <translation>%1 关注的秒</translation>
    </message>
    <message>
        <source>Its projections are random, but the encoder was trained to suit them.</source>
        <translation>其投影是随机的，但编码器已针对它们训练。</translation>
    </message>
    <message>
        <source>R² = %1 about the dashed identity, over %2 epochs.</source>
        <translation>相对于虚线对角线 R² = %1，共 %2 帧。</translation>
    </message>
    <message>
        <source>γ and predicted β are one curve on two scales, since the model predicts β from γ alone and was trained to: they are not two findings. Boxes show the quartiles, and whiskers 5% to 95%, of stages with ten good fits or more.</source>
        <translation>γ 与预测的 β 是同一条曲线的两种刻度，因为模型仅由 γ 预测 β，且正是为此训练的：它们不是两项发现。箱体为四分位数，须线为 5% 至 95%，仅含有十个及以上良好拟合的分期。</translation>
    </message>
    <message>
        <source>Nobody has reviewed it.</source>
        <translation>尚无人审核。</translation>
    </message>
    <message>
        <source>The proposal is %1.</source>
        <translation>建议为 %1。</translation>
    </message>
    <message>
        <source>It is scored as %1.</source>
        <translation>判读为 %1。</translation>
    </message>
    <message>
        <source>Models that agree: %1 of %2.</source>
        <translation>一致的模型：%2 个中有 %1 个。</translation>
    </message>
    <message>
        <source>Epoch %1 at %2</source>
        <translation>第 %1 帧，%2</translation>
    </message>
    <message>
        <source>Signals of epoch %1</source>
        <translation>第 %1 帧的信号</translation>
    </message>
    <message>
        <source>Attention by second</source>
        <translation>每秒的注意力</translation>
    </message>
    <message>
        <source>Export a figure</source>
        <translation>导出插图</translation>
    </message>
    <message>
        <source>Title of the figure</source>
        <translation>插图标题</translation>
    </message>
    <message>
        <source>Titles of the panels</source>
        <translation>子图标题</translation>
    </message>
    <message>
        <source>Title of %1</source>
        <translation>%1 的标题</translation>
    </message>
    <message>
        <source>%1 × %2 mm. PDF and SVG are vectors, and PNG has 600 dots to the inch.</source>
        <translation>%1 × %2 毫米。PDF 和 SVG 为矢量图，PNG 为 600 dpi。</translation>
    </message>
    <message>
        <source>The whole view</source>
        <translation>整个视图</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>A column (85 mm)</source>
        <translation>单栏（85 毫米）</translation>
    </message>
    <message>
        <source>A page (180 mm)</source>
        <translation>通栏（180 毫米）</translation>
    </message>
    <message>
        <source>Size of type (pt)</source>
        <translation>字号（磅）</translation>
    </message>
    <message>
        <source>State the findings</source>
        <translation>写出结论</translation>
    </message>
    <message>
        <source>There is nothing to export yet.</source>
        <translation>尚无可导出的内容。</translation>
    </message>
    <message>
        <source>Its median is %1 in %2.</source>
        <translation>%2 的中位数为 %1。</translation>
    </message>
    <message>
        <source>Its median runs from %1 in %2 to %3 in %4.</source>
        <translation>中位数从 %2 的 %1 到 %4 的 %3。</translation>
    </message>
    <message>
        <source>Poor fits: %1.</source>
        <translation>拟合不佳：%1。</translation>
    </message>
    <message>
        <source>β at %1–%2 Hz</source>
        <translation>%1–%2 Hz 的 β</translation>
    </message>
    <message>
        <source>It follows measured β with r = %1, and was trained to follow that of 1–35 Hz.</source>
        <translation>它随实测 β 变化，r = %1；其训练目标是 1–35 Hz 的 β。</translation>
    </message>
    <message>
        <source>γ of %1</source>
        <translation>%1 的 γ</translation>
    </message>
    <message>
        <source>Influence in %1</source>
        <translation>%1 中的影响</translation>
    </message>
    <message>
        <source>Attention of %1</source>
        <translation>%1 的注意力</translation>
    </message>
    <message>
        <source>In the mean, %1 falls on the epoch itself, %2 on earlier epochs and %3 on later ones.</source>
        <translation>平均而言，%1 落在本帧，%2 落在之前的帧，%3 落在之后的帧。</translation>
    </message>
    <message>
        <source>It read one lead, which has all the weight.</source>
        <translation>只读取了一个导联，全部权重都在其上。</translation>
    </message>
    <message>
        <source>It gave %1 the most weight (%2), and %3 the least (%4).</source>
        <translation>%1 的权重最高（%2），%3 最低（%4）。</translation>
    </message>
    <message>
        <source>Leads that %1 attended to</source>
        <translation>%1 关注的导联</translation>
    </message>
    <message>
        <source>Along the night</source>
        <translation>整夜变化</translation>
    </message>
    <message>
        <source>Plots</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>Hypnodensity of %1</source>
        <translation>%1 的分期概率图</translation>
    </message>
    <message>
        <source>In %1 of the epochs, no stage reaches a probability of %2.</source>
        <translation>在 %1 的帧中，没有分期的概率达到 %2。</translation>
    </message>
    <message>
        <source>Against none, %1 changes %2 epochs.</source>
        <translation>与 none 相比，%1 改变了 %2 帧。</translation>
    </message>
    <message>
        <source>Against none, %1 fixes %2 epochs and breaks %3. It loses %4 of the scorer&apos;s %5 brief awakenings, including %6 that none had found.</source>
        <translation>与 none 相比，%1 改对 %2 帧，改错 %3 帧。判读者的 %5 次短暂觉醒中丢失 %4 次，其中 %6 次在逐帧分期时可见。</translation>
    </message>
    <message>
        <source>Of the reviewed ones, it fixes %1 and breaks %2.</source>
        <translation>在已审核的帧中，改对 %1 帧，改错 %2 帧。</translation>
    </message>
    <message>
        <source>once reviewed</source>
        <translation>审核后给出</translation>
    </message>
    <message>
        <source>Night</source>
        <translation>整夜</translation>
    </message>
    <message>
        <source>Epochs that differ from draw 1</source>
        <translation>与抽样 1 不同的帧</translation>
    </message>
    <message>
        <source>Another draw changes %1 to %2 epochs. Draw 1 itself differs from none in %3.</source>
        <translation>换一次抽样会改变 %1 至 %2 帧。抽样 1 本身与 none 有 %3 帧不同。</translation>
    </message>
    <message>
        <source>κ against the reviewed epochs</source>
        <translation>相对于已审核帧的 κ</translation>
    </message>
    <message>
        <source>It needs reviewed epochs, or an imported scoring.</source>
        <translation>需要已审核的帧或导入的判读。</translation>
    </message>
    <message>
        <source>Other draws have κ %1 to %2, draw 1 has %3, and none %4, over %5 epochs.</source>
        <translation>在 %5 帧上，其他抽样的 κ 为 %1 至 %2，抽样 1 为 %3，none 为 %4。</translation>
    </message>
    <message>
        <source>Weight of an epoch on itself</source>
        <translation>一帧对自身的权重</translation>
    </message>
    <message>
        <source>It is %1 to %2 with other draws, and %3 with draw 1.</source>
        <translation>其他抽样为 %1 至 %2，抽样 1 为 %3。</translation>
    </message>
    <message>
        <source>Fit, from the mean (%)</source>
        <translation>拟合值，相对均值（%）</translation>
    </message>
    <message>
        <source>Kernel (%)</source>
        <translation>核（%）</translation>
    </message>
    <message>
        <source>Its values span %1% of their mean, on a scale from 0.</source>
        <translation>各值的跨度为均值的 %1%，色标从 0 开始。</translation>
    </message>
    <message>
        <source>A plain average (C0 = %1) and similarity (C1 = %2) explain that span with R² = %3.</source>
        <translation>简单平均（C0 = %1）与相似度（C1 = %2）解释了这一跨度，R² = %3。</translation>
    </message>
    <message>
        <source>The head ra blends each epoch with those around it, by projections that were drawn once and never trained. The draw matters: the encoder was trained with draw 1 and has learned to use it, so another draw gives other weights and other stages.</source>
        <translation>时序头 ra 通过只抽样一次、从未训练的投影，把每一帧与周围的帧混合。抽样很重要：编码器用抽样 1 训练并学会了利用它，因此换一次抽样会得到不同的权重和分期。</translation>
    </message>
    <message>
        <source>The kernel as CSV…</source>
        <translation>核导出为 CSV…</translation>
    </message>
    <message>
        <source>Draw %1 differs from draw 1 in %2 epochs.</source>
        <translation>抽样 %1 与抽样 1 有 %2 帧不同。</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>抽样次数</translation>
    </message>
    <message>
        <source>Show draw</source>
        <translation>显示抽样</translation>
    </message>
    <message>
        <source>β is %1 and the offset %2, with an error of %3 and R² %4.</source>
        <translation>β 为 %1，偏移为 %2，误差 %3，R² %4。</translation>
    </message>
    <message>
        <source>The fit is poor.</source>
        <translation>拟合不佳。</translation>
    </message>
    <message>
        <source>It has no bend, so its knee means nothing.</source>
        <translation>频谱没有弯折，因此拐点没有意义。</translation>
    </message>
    <message>
        <source>The knee is at %1 Hz (k = %2).</source>
        <translation>拐点在 %1 Hz（k = %2）。</translation>
    </message>
    <message>
        <source>Geometric means by stage</source>
        <translation>各分期的几何平均</translation>
    </message>
    <message>
        <source>The fits of these means have β: %1.</source>
        <translation>这些均值拟合所得的 β：%1。</translation>
    </message>
    <message>
        <source>Drag along the night to select a range.</source>
        <translation>沿时间轴拖动以选择范围。</translation>
    </message>
    <message>
        <source>Spectrum of epoch %1</source>
        <translation>第 %1 帧的频谱</translation>
    </message>
    <message>
        <source>Geometric mean of %1 epochs</source>
        <translation>%1 帧的几何平均</translation>
    </message>
    <message>
        <source>Under ten epochs give a stage no figure.</source>
        <translation>不足十帧的分期不给出数值。</translation>
    </message>
    <message>
        <source>mean; the rim is 1</source>
        <translation>均值；边缘为 1</translation>
    </message>
    <message>
        <source>Only %1 of %2 ride on a slow oscillation, which is too few.</source>
        <translation>%2 个中只有 %1 个位于慢振荡上，数量过少。</translation>
    </message>
    <message>
        <source>%1 of %2 ride on a slow oscillation, at %3° with a strength of %4 (%5).</source>
        <translation>%2 个中有 %1 个位于慢振荡上，相位 %3°，强度 %4（%5）。</translation>
    </message>
    <message>
        <source>%1 of %2 ride on a slow oscillation, at %3° with a strength of %4, which chance gives too (%5).</source>
        <translation>%2 个中有 %1 个位于慢振荡上，相位 %3°，强度 %4，与随机水平无异（%5）。</translation>
    </message>
    <message>
        <source>spindles</source>
        <translation>纺锤波</translation>
    </message>
    <message>
        <source>fast</source>
        <translation>快</translation>
    </message>
    <message>
        <source>slow</source>
        <translation>慢</translation>
    </message>
    <message>
        <source>Per minute</source>
        <translation>每分钟</translation>
    </message>
    <message>
        <source>N2 has under ten epochs.</source>
        <translation>N2 不足十帧。</translation>
    </message>
    <message>
        <source>N2 has %1 a minute: %2 slow and %3 fast.</source>
        <translation>N2 每分钟 %1 个：慢 %2 个，快 %3 个。</translation>
    </message>
    <message>
        <source>Spindles by stage</source>
        <translation>各分期的纺锤波</translation>
    </message>
    <message>
        <source>Frequency in N2 and N3</source>
        <translation>N2 和 N3 中的频率</translation>
    </message>
    <message>
        <source>The median of %1 spindles is %2 Hz.</source>
        <translation>%1 个纺锤波的中位数为 %2 Hz。</translation>
    </message>
    <message>
        <source>%1, flipped</source>
        <translation>%1（已翻转）</translation>
    </message>
    <message>
        <source>Spindles a minute at %1–%2 Hz on %3</source>
        <translation>%3 上 %1–%2 Hz 的每分钟纺锤波数</translation>
    </message>
    <message>
        <source>Over five minutes, it reaches %1 around epoch %2.</source>
        <translation>按五分钟计，在第 %2 帧附近达到 %1。</translation>
    </message>
    <message>
        <source>Spindles tend to come at the positive peak of a slow oscillation. p is the share of 1,000 shifts of the spindles in N2 and N3 that couple as strongly.</source>
        <translation>纺锤波多出现在慢振荡的正峰。p 是将 N2 和 N3 的纺锤波平移 1000 次后耦合同样强的比例。</translation>
    </message>
    <message>
        <source>%1 is sampled too slowly for spindles.</source>
        <translation>%1 的采样率过低，无法检测纺锤波。</translation>
    </message>
    <message>
        <source>Coupling of all spindles</source>
        <translation>全部纺锤波的耦合</translation>
    </message>
    <message>
        <source>Coupling of slow spindles</source>
        <translation>慢纺锤波的耦合</translation>
    </message>
    <message>
        <source>Coupling of fast spindles</source>
        <translation>快纺锤波的耦合</translation>
    </message>
    <message>
        <source>Flip the lead</source>
        <translation>翻转导联</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <translation>无法读取</translation>
    </message>
    <message>
        <source>File replaced</source>
        <translation>文件已被替换</translation>
    </message>
    <message>
        <source>Recorded until %1</source>
        <translation>已记录至 %1</translation>
    </message>
    <message>
        <source>Following</source>
        <translation>跟随中</translation>
    </message>
    <message>
        <source>Following the recording</source>
        <translation>正在跟随记录</translation>
    </message>
    <message>
        <source>Go to the end</source>
        <translation>转到末尾</translation>
    </message>
    <message>
        <source>Split-night rule…</source>
        <translation>分夜规则…</translation>
    </message>
    <message>
        <source>The recording is over</source>
        <translation>记录已结束</translation>
    </message>
    <message>
        <source>Follow it</source>
        <translation>跟随</translation>
    </message>
    <message>
        <source>This recording is still being written.</source>
        <translation>此记录仍在写入。</translation>
    </message>
    <message>
        <source>Gone flat</source>
        <translation>信号变平</translation>
    </message>
    <message>
        <source>Aids from proposed stages and events. This is no patient monitor.</source>
        <translation>仅为依据建议分期和事件的辅助信息。本程序不是患者监护仪。</translation>
    </message>
    <message>
        <source>Split-night rule</source>
        <translation>分夜规则</translation>
    </message>
    <message>
        <source>AHI, at least</source>
        <translation>AHI 至少为</translation>
    </message>
    <message>
        <source>Minutes of sleep, at least</source>
        <translation>睡眠分钟数至少为</translation>
    </message>
    <message>
        <source>Follow a growing recording…</source>
        <translation>跟随正在进行的记录…</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>距离</translation>
    </message>
    <message>
        <source>Epoch %1 puts %2 on epoch %3.</source>
        <translation>第 %1 帧给第 %3 帧的权重为 %2。</translation>
    </message>
    <message>
        <source>peak</source>
        <translation>波峰</translation>
    </message>
    <message>
        <source>trough</source>
        <translation>波谷</translation>
    </message>
    <message>
        <source>EEG and EOG are drawn negative up.</source>
        <translation>EEG 和 EOG 以负向朝上绘制。</translation>
    </message>
    <message>
        <source>a night</source>
        <translation>一夜</translation>
    </message>
    <message>
        <source>bias, with its 95% limits of agreement</source>
        <translation>偏差及其 95% 一致性界限</translation>
    </message>
    <message>
        <source>The bias is smallest for %1 (%2) and largest for %3 (%4).</source>
        <translation>偏差在 %1 最小（%2），在 %3 最大（%4）。</translation>
    </message>
    <message>
        <source>Outlying nights: %1. The bars are medians.</source>
        <translation>离群记录：%1。竖线为中位数。</translation>
    </message>
    <message>
        <source>%1 (too few subjects, or no spread, for an interval)</source>
        <translation>%1（受试者过少或没有离散度，无法给出区间）</translation>
    </message>
    <message>
        <source>%1 (95% interval %2 to %3, %4)</source>
        <translation>%1（95% 区间 %2 至 %3，%4）</translation>
    </message>
    <message>
        <source>Nights left out for under ten epochs: %1.</source>
        <translation>因不足十帧而排除的记录：%1。</translation>
    </message>
    <message>
        <source>Nights left out since they were measured over another range: %1.</source>
        <translation>因测量范围不同而排除的记录：%1。</translation>
    </message>
    <message>
        <source>Nights without a value: %1.</source>
        <translation>没有数值的记录：%1。</translation>
    </message>
    <message>
        <source>That column has %1 different words, which are too many to compare.</source>
        <translation>该列有 %1 种不同的文字，过多而无法比较。</translation>
    </message>
    <message>
        <source>%1 minus %2: %3.</source>
        <translation>%1 减 %2：%3。</translation>
    </message>
    <message>
        <source>It is paired over the subjects that are in both: %1.</source>
        <translation>按同时属于两组的受试者配对：%1。</translation>
    </message>
    <message>
        <source>No p is corrected for the number of comparisons.</source>
        <translation>p 值均未作多重比较校正。</translation>
    </message>
    <message>
        <source>The mean over subjects is %1.</source>
        <translation>受试者均值为 %1。</translation>
    </message>
    <message>
        <source>A line needs three subjects.</source>
        <translation>拟合直线需要三名受试者。</translation>
    </message>
    <message>
        <source>line through the subjects</source>
        <translation>受试者的拟合直线</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>95% 区间</translation>
    </message>
    <message>
        <source>For each unit of %1 it changes by %2; r = %3 over %4 subjects.</source>
        <translation>%1 每增加一个单位，该值变化 %2；%4 名受试者的 r = %3。</translation>
    </message>
    <message>
        <source>mean over subjects, with its 95% interval</source>
        <translation>受试者均值及其 95% 区间</translation>
    </message>
    <message>
        <source>At 1 Hz, %1 has %2 times the power of %3.</source>
        <translation>在 1 Hz 处，%1 的功率是 %3 的 %2 倍。</translation>
    </message>
    <message>
        <source>β by stage</source>
        <translation>各分期的 β</translation>
    </message>
    <message>
        <source>β is lowest in %1 (%2) and highest in %3 (%4).</source>
        <translation>β 在 %1 最低（%2），在 %3 最高（%4）。</translation>
    </message>
    <message>
        <source>Of each night&apos;s first lead, without its artefacts, in stages of ten epochs or more. A spectrum is the geometric mean of as many subjects as its name says; uncalibrated leads, and those slower than most, are in none.</source>
        <translation>取每夜的第一个导联，去除伪迹，仅含十帧及以上的分期。每条频谱是其名称所示人数的几何平均；未校准的导联和采样率低于多数的导联不计入。</translation>
    </message>
    <message>
        <source>Coupling</source>
        <translation>耦合</translation>
    </message>
    <message>
        <source>Each point is a night&apos;s first lead in N2 and N3: the mean phase of the slow oscillation at its spindles, and from the middle to the rim a strength of 0 to 1.</source>
        <translation>每个点是一夜的第一个导联在 N2 和 N3 的结果：角度为纺锤波处慢振荡的平均相位，从圆心到边缘为 0 至 1 的强度。</translation>
    </message>
    <message>
        <source>no more than chance</source>
        <translation>不高于随机水平</translation>
    </message>
    <message>
        <source>Nights whose spindles are coupled beyond chance: %1 of %2.</source>
        <translation>纺锤波耦合高于随机水平的记录：%2 个中有 %1 个。</translation>
    </message>
    <message>
        <source>Leads that seem inverted: %1.</source>
        <translation>极性似乎反了的导联：%1。</translation>
    </message>
    <message>
        <source>The figure would be over a metre high. Choose one panel of it.</source>
        <translation>插图高度将超过一米。请选择其中一个子图。</translation>
    </message>
    <message>
        <source>0 to %1</source>
        <translation>0 至 %1</translation>
    </message>
    <message>
        <source>A split night as it is recorded</source>
        <translation>正在记录的分夜检查</translation>
    </message>
    <message>
        <source>The lab&apos;s server</source>
        <translation>实验室服务器</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>地址</translation>
    </message>
    <message>
        <source>Shared folder of recordings</source>
        <translation>记录的共享文件夹</translation>
    </message>
    <message>
        <source>With no address, cases are kept on this computer. A change applies at the next start.</source>
        <translation>不填地址时，病例保存在本机。更改在下次启动时生效。</translation>
    </message>
    <message>
        <source>kept on this computer</source>
        <translation>已保存在本机</translation>
    </message>
    <message>
        <source>The server does not have your last edits. They are kept on this computer, and reach it by themselves. Signing has to wait.</source>
        <translation>服务器尚未收到您最近的修改。修改已保存在本机，稍后会自动送达。签名需要等待。</translation>
    </message>
    <message>
        <source>Sign in</source>
        <translation>登录</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>密码</translation>
    </message>
    <message>
        <source>Signing did not finish: %1</source>
        <translation>签名未完成：%1</translation>
    </message>
    <message>
        <source>the server did not let you in (%1)</source>
        <translation>服务器拒绝了登录（%1）</translation>
    </message>
    <message>
        <source>Their case had been erased, and is back as case %1.</source>
        <translation>其病例曾被删除，现已恢复为病例 %1。</translation>
    </message>
    <message>
        <source>Case %1 had been changed meanwhile, so they are in a second opinion, scoring #%2.</source>
        <translation>病例 %1 在此期间已被更改，因此这些修改存为第二意见，即判读 #%2。</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>The scoring&apos;s rule is that of 4%, so the index by the 3% rule may be too low.</source>
        <translation>本判读采用 4% 规则，因此按 3% 规则计算的指数可能偏低。</translation>
    </message>
    <message>
        <source>[By the 3% rule the AHI was {ahi_3}, and by the 4% rule {ahi_4}.]</source>
        <translation>[按 3% 规则 AHI 为 {ahi_3}，按 4% 规则为 {ahi_4}。]</translation>
    </message>
    <message>
        <source>[The ODI at 4% was {odi_4} per hour.]</source>
        <translation>[4% ODI 为每小时 {odi_4} 次。]</translation>
    </message>
    <message>
        <source>[By the 3% rule the REI was {rei_3}, and by the 4% rule {rei_4}.]</source>
        <translation>[按 3% 规则 REI 为 {rei_3}，按 4% 规则为 {rei_4}。]</translation>
    </message>
    <message>
        <source>The list is not up to date: %1</source>
        <translation>列表不是最新的：%1</translation>
    </message>
    <message>
        <source>%1 × %2 mm is taller than a page. Take fewer panels, or a page&apos;s width.</source>
        <translation>%1 × %2 mm 高于一页。请减少面板，或选用整页宽度。</translation>
    </message>
    <message>
        <source>Hypopneas among them that do not meet the scoring&apos;s rule: %1. With those, the index stands as scored, under no rule.</source>
        <translation>其中不符合本判读规则的低通气：%1。若接受它们，指数按判读结果给出，不属于任何规则。</translation>
    </message>
    <message>
        <source>Accept all but those</source>
        <translation>除这些外全部接受</translation>
    </message>
    <message>
        <source>Accept those too</source>
        <translation>这些也接受</translation>
    </message>
</context>
</TS>
