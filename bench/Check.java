import java.nio.file.Files;
import java.nio.file.Path;
import org.languagetool.JLanguageTool;
import org.languagetool.Languages;

/** Checks every file in the working folder with LanguageTool's Swedish rules, without its speller. */
public class Check {
    public static void main(String[] args) throws Exception {
        var tool = new JLanguageTool(Languages.getLanguageForShortCode("sv"));
        for (var rule : tool.getAllActiveRules()) {
            if (rule.isDictionaryBasedSpellingRule()) {
                tool.disableRule(rule.getId());
            }
        }
        try (var paths = Files.walk(Path.of("."))) {
            for (var path : paths.filter(Files::isRegularFile).toList()) {
                tool.check(Files.readString(path)).forEach(System.out::println);
            }
        }
    }
}
