<?xml version="1.0" encoding="UTF-8"?>
<!-- Run by "mvn -Pwindows package", on Linux or Windows: a portable zip and a per-user installer. -->
<project name="windows" default="windows">
  <property name="source" location="src/bundle/windows"/>
  <property name="work" location="target/windows-work"/>
  <property name="folder" location="${work}/Hangman"/>
  <property name="out" location="target/windows"/>
  <import file="../common.xml"/>

  <!-- Each of these can be given with -D. -->
  <property name="windows.jdk" location="${java.home}"/>
  <property name="makensis" value="makensis"/>
  <condition property="mingw" value="" else="x86_64-w64-mingw32-">
    <os family="windows"/>
  </condition>

  <macrodef name="need">
    <attribute name="program"/>
    <attribute name="asking"/>
    <attribute name="advice"/>
    <sequential>
      <local name="result"/>
      <local name="said"/>
      <exec executable="@{program}" failifexecutionfails="false" resultproperty="result" outputproperty="said">
        <arg value="@{asking}"/>
      </exec>
      <fail message="The Windows build needs @{program}, which could not be run. @{advice}">
        <condition>
          <not>
            <equals arg1="${result}" arg2="0"/>
          </not>
        </condition>
      </fail>
    </sequential>
  </macrodef>

  <target name="tools">
    <property name="jdk" location="${windows.jdk}"/>
    <fail message="${jdk} is not a JDK for Windows with a jmods folder. Unpack one, and name it with -Dwindows.jdk=FOLDER.">
      <condition>
        <not>
          <and>
            <available file="${jdk}/jmods/java.base.jmod"/>
            <available file="${jdk}/include/win32/jni_md.h"/>
          </and>
        </not>
      </condition>
    </fail>
    <property file="${jdk}/release" prefix="jdk"/>
    <fail message="The JDK in ${jdk} is ${jdk.JAVA_VERSION} for ${jdk.OS_ARCH}. It must be for x86_64, and Java ${java.specification.version} like the one that runs Maven.">
      <condition>
        <not>
          <matches string="${jdk.JAVA_VERSION} ${jdk.OS_ARCH}" pattern="^.${java.specification.version}\b.*(x86_64|amd64)"/>
        </not>
      </condition>
    </fail>
    <property name="mingw.advice" value="Install MinGW-w64 (on Debian, gcc-mingw-w64-x86-64-win32), or give what comes before its programs' names with -Dmingw=PREFIX."/>
    <need program="${mingw}gcc" asking="--version" advice="${mingw.advice}"/>
    <need program="${mingw}windres" asking="--version" advice="${mingw.advice}"/>
    <need program="${makensis}" asking="-VERSION" advice="Install NSIS 3 (on Debian, nsis), or name it with -Dmakensis=FILE."/>
  </target>

  <target name="windows" depends="tools,folder,launchers,zip,installer"/>

  <target name="folder">
    <delete dir="${work}"/>
    <delete dir="${out}"/>
    <mkdir dir="${out}"/>
    <copy file="target/hangman.jar" todir="${folder}/app"/>
    <link-runtime jdk="${jdk}" to="${folder}/runtime"/>
    <list-classes runtime="${folder}/runtime" to="${folder}/app/classes.txt"/>
  </target>

  <macrodef name="launcher">
    <attribute name="name"/>
    <attribute name="flags"/>
    <sequential>
      <exec executable="${mingw}gcc" dir="${work}" failonerror="true">
        <arg line="-std=c11 -Os -s -static -Wall -Wextra -municode -Wl,--no-insert-timestamp @{flags}"/>
        <arg value="-I${jdk}/include"/>
        <arg value="-I${jdk}/include/win32"/>
        <arg file="${source}/launcher.c"/>
        <arg file="${source}/archive.c"/>
        <arg file="${source}/console.c"/>
        <arg line="resources.o -o Hangman/@{name}.exe"/>
      </exec>
    </sequential>
  </macrodef>

  <target name="launchers">
    <java classname="hangman.tools.WindowsIcon" classpath="target/hangman.jar:target/tools" fork="true" failonerror="true">
      <sysproperty key="java.awt.headless" value="true"/>
      <arg file="${work}/hangman.ico"/>
    </java>
    <!-- Windows wants four numbers: 1.1.0-SNAPSHOT is 1,1,0,0. -->
    <loadresource property="numbers">
      <string value="${version}"/>
      <filterchain>
        <replaceregex pattern="(\d+)\.(\d+)\.(\d+).*" replace="\1,\2,\3,0"/>
      </filterchain>
    </loadresource>
    <copy todir="${work}">
      <fileset dir="${source}" includes="launcher.rc,launcher.manifest"/>
      <filterset>
        <filter token="VERSION" value="${version}"/>
        <filter token="NUMBERS" value="${numbers}"/>
      </filterset>
    </copy>
    <exec executable="${mingw}windres" dir="${work}" failonerror="true">
      <arg line="launcher.rc resources.o"/>
    </exec>
    <launcher name="Hangman" flags="-mwindows -DWINDOWED=1"/>
    <launcher name="hangman-console" flags="-mconsole -DWINDOWED=0"/>
  </target>

  <target name="zip">
    <zip destfile="${out}/Hangman-${version}-windows.zip">
      <zipfileset dir="${folder}" prefix="Hangman"/>
    </zip>
  </target>

  <!-- The uninstaller names every file, so that it leaves whatever else is put in the folder. -->
  <target name="installer">
    <pathconvert property="files" dirsep="\" pathsep="${line.separator}">
      <fileset dir="${folder}"/>
      <globmapper from="${folder}${file.separator}*" to="Delete &quot;$INSTDIR\*&quot;"/>
    </pathconvert>
    <pathconvert property="folders" dirsep="\" pathsep="${line.separator}">
      <sort xmlns:order="antlib:org.apache.tools.ant.types.resources.comparators">
        <dirset dir="${folder}" includes="*/**"/>
        <order:reverse>
          <order:name/>
        </order:reverse>
      </sort>
      <globmapper from="${folder}${file.separator}*" to="RMDir &quot;$INSTDIR\*&quot;"/>
    </pathconvert>
    <echo file="${work}/remove.nsh" message="${files}${line.separator}${folders}${line.separator}"/>
    <exec executable="${makensis}" dir="${work}" failonerror="true">
      <arg line="-V2 -WX -NOCD -DVERSION=${version}"/>
      <arg value="-DOUT=${out}${file.separator}Hangman-${version}-setup.exe"/>
      <arg file="${source}/installer.nsi"/>
    </exec>
  </target>
</project>
