<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.tfbuilder.TFBuilder</id>
  <name>TF Builder</name>
  <summary>Build TensorFlow for your own GPU</summary>
  <summary xml:lang="ja">お使いの GPU 向けに TensorFlow をビルド</summary>
  <summary xml:lang="ru">Сборка TensorFlow для вашего GPU</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-or-later</project_license>
  <description>
    <p>
      TF Builder detects the machine, checks a configuration before the long compile, builds natively or in
      Docker in the background, keeps the wheels, and installs one into a virtual or conda environment.
    </p>
  </description>
  <launchable type="desktop-id">tfbuilder.desktop</launchable>
  <provides>
    <binary>tfbuilder</binary>
    <binary>tfbuilder-cli</binary>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.2.0" date="2027-01-02"/>
  </releases>
</component>
