package simpan.warm;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** What a compiled class refers to, as its constant pool lists it (the JVM specification, section 4.4). */
final class ClassFile {
    private static final int UTF8 = 1, LONG = 5, DOUBLE = 6, CLASS = 7, FIELD = 9, INTERFACE_METHOD = 11;
    /** The size of an entry after its tag, by tag. */
    private static final int[] SIZES = {0, 0, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};
    private static final int COUNT_OFFSET = 8;

    /** A field or a method. */
    static final class Member {
        final String owner;
        final String name;

        Member(String owner, String name) {
            this.owner = owner;
            this.name = name;
        }
    }

    final Set<String> texts;
    final List<String> classes = new ArrayList<>();
    final List<Member> members = new ArrayList<>();
    /** The class, with Run.exit in place of System.exit. */
    final byte[] bytes;

    ClassFile(byte[] original) throws IOException {
        ByteBuffer file = ByteBuffer.wrap(original);
        int count = file.getChar(COUNT_OFFSET);
        int[] tags = new int[count];
        int[] offsets = new int[count];
        String[] text = new String[count];
        int end = COUNT_OFFSET + 2;
        for (int i = 1; i < count; i += tags[i] == LONG || tags[i] == DOUBLE ? 2 : 1) {
            tags[i] = original[end++];
            offsets[i] = end;
            if (tags[i] == UTF8) {
                text[i] = new DataInputStream(new ByteArrayInputStream(original, end, original.length - end)).readUTF();
            }
            end += tags[i] == UTF8 ? 2 + file.getChar(end) : SIZES[tags[i]];
        }
        texts = new HashSet<>(Arrays.asList(text));

        int runName = count, runClass = count + 1; // two entries that are added
        for (int i = 1; i < count; i++) {
            if (tags[i] == CLASS) {
                classes.add(text[file.getChar(offsets[i])]);
            } else if (FIELD <= tags[i] && tags[i] <= INTERFACE_METHOD) {
                int owner = offsets[file.getChar(offsets[i])], nameAndType = offsets[file.getChar(offsets[i] + 2)];
                Member member = new Member(text[file.getChar(owner)], text[file.getChar(nameAndType)]);
                members.add(member);
                if (member.owner.equals("java/lang/System") && member.name.equals("exit")) {
                    file.putChar(offsets[i], (char) runClass);
                }
            }
        }
        file.putChar(COUNT_OFFSET, (char) (count + 2));
        ByteArrayOutputStream changed = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(changed);
        out.write(original, 0, end);
        out.writeByte(UTF8);
        out.writeUTF(Run.class.getName().replace('.', '/'));
        out.writeByte(CLASS);
        out.writeShort(runName);
        out.write(original, end, original.length - end);
        bytes = changed.toByteArray();
    }
}
