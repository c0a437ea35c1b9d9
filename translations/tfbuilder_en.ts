<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_US">
<context>
    <name>tfb::Tr</name>
    <message numerus="yes">
        <source>%n core(s); %1</source>
        <translation>
            <numerusform>%n core; %1</numerusform>
            <numerusform>%n cores; %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 gave the right numbers on %n GPU(s).</source>
        <translation>
            <numerusform>%1 gave the right numbers on %n GPU.</numerusform>
            <numerusform>%1 gave the right numbers on %n GPUs.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A download failed. Trying again in %n second(s).</source>
        <translation>
            <numerusform>A download failed. Trying again in %n second.</numerusform>
            <numerusform>A download failed. Trying again in %n seconds.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Memory ran short. Going on with %n job(s) for a while.</source>
        <translation>
            <numerusform>Memory ran short. Going on with %n job for a while.</numerusform>
            <numerusform>Memory ran short. Going on with %n jobs for a while.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Going back to %n job(s).</source>
        <translation>
            <numerusform>Going back to %n job.</numerusform>
            <numerusform>Going back to %n jobs.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tfb::gui::LogPane</name>
    <message numerus="yes">
        <source>%Ln line(s)</source>
        <translation>
            <numerusform>%Ln line</numerusform>
            <numerusform>%Ln lines</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tfb::gui::WheelActions</name>
    <message numerus="yes">
        <source>%n wheel(s) went to the desktop’s trash, and can be restored from there.</source>
        <translation>
            <numerusform>%n wheel went to the desktop’s trash, and can be restored from there.</numerusform>
            <numerusform>%n wheels went to the desktop’s trash, and can be restored from there.</numerusform>
        </translation>
    </message>
</context>
</TS>
