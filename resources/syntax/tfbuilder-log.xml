<?xml version="1.0" encoding="UTF-8"?>
<!-- Every line returns to the first context, so any row can be highlighted without those before it. -->
<language name="TF Builder Log" section="Other" version="1" kateversion="5.62" extensions="" license="GPL-3.0-or-later">
  <highlighting>
    <contexts>
      <context name="Line" attribute="Text" lineEndContext="#stay">
        <RegExpr attribute="Step" column="0" String="==&gt; .*"/>
        <RegExpr attribute="Command" column="0" String="(\$|\++|SUBCOMMAND:) " context="Command"/>
        <!-- Bazel's counter, and the steps of both of Docker's builders -->
        <RegExpr attribute="Progress" column="0" String="\[[\d,]+ / [\d,]+\]|Step \d+/\d+ :|#\d+ (\[[^\]]*\]|[\d.]+)?| ---&gt; .*"/>
        <RegExpr attribute="Success" column="0" String="(INFO: Build completed successfully|Successfully (built|installed|tagged)|Configuration finished|Target \S+ up-to-date:).*"/>
        <RegExpr attribute="Quiet" column="0" String="(INFO|DEBUG|Loading|Analyzing|Fetching):|(Collecting|Downloading|Requirement already satisfied:|Installing collected packages:)"/>
        <IncludeRules context="Anywhere"/>
      </context>
      <context name="Anywhere" attribute="Text" lineEndContext="#stay">
        <RegExpr attribute="Error" String="(?&lt;![\w=-])(ERROR|FAILED|FATAL|E|Error in fail|(fatal |internal compiler )?error|fatal *|[A-Z]\w+(Error|Exception)):(?= |$)|undefined reference|^Traceback \(most recent call last\):"/>
        <RegExpr attribute="Warning" String="(?&lt;![\w=-])(WARNING|W|[Ww]arning( #\S+)?|[A-Z]\w+Warning|DEPRECATION):(?= |$)"/>
        <RegExpr attribute="Quiet" String="\bnote:"/>
        <RegExpr attribute="Text" String="\b[a-z]+://\S+"/>
        <RegExpr attribute="Target" String="(?&lt;![\w/:])(@+[\w.~+-]*)?//[\w./+-]*(:[\w./+-]+)?"/>
        <RegExpr attribute="Place" String="(?&lt;![\w./+-])[\w./+-]*(\.[A-Za-z]\w*|BUILD|WORKSPACE)(:\d+(:\d+)?|\(\d+\))"/>
      </context>
      <context name="Command" attribute="Command" lineEndContext="#pop">
        <RegExpr attribute="Option" String="(?&lt;= )--?[\w-]+"/>
      </context>
    </contexts>
    <itemDatas>
      <itemData name="Text" defStyleNum="dsNormal"/>
      <itemData name="Step" defStyleNum="dsKeyword"/>
      <itemData name="Command" defStyleNum="dsComment"/>
      <itemData name="Option" defStyleNum="dsAttribute"/>
      <itemData name="Progress" defStyleNum="dsDataType"/>
      <itemData name="Success" defStyleNum="dsOthers" bold="1"/>
      <itemData name="Quiet" defStyleNum="dsComment"/>
      <itemData name="Error" defStyleNum="dsError" bold="1" underline="0"/>
      <itemData name="Warning" defStyleNum="dsInformation" bold="1"/>
      <itemData name="Target" defStyleNum="dsFunction"/>
      <itemData name="Place" defStyleNum="dsVariable" underline="1"/>
    </itemDatas>
  </highlighting>
</language>
