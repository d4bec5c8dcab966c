package contikipbc;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.contikios.cooja.ClassDescription;
import org.contikios.cooja.RadioConnection;
import org.contikios.cooja.Simulation;
import org.contikios.cooja.interfaces.Radio;

/**
 * Cooja's unit-disk medium, with the same results. Whenever a frame starts or ends, Cooja works out
 * the signal strength at every radio. This shows it only the radios that the frame reaches.
 */
@ClassDescription("Unit Disk Graph Medium for large networks (contiki-pbc)")
public class UDGM extends org.contikios.cooja.radiomediums.UDGM {
  private Map<RadioConnection, List<Radio>> reached = new HashMap<>();
  // Null outside an update.
  private Radio[] shownRadios;
  private RadioConnection[] shownConnections;

  public UDGM(Simulation simulation) {
    super(simulation);
  }

  @Override
  public Radio[] getRegisteredRadios() {
    return shownRadios == null ? super.getRegisteredRadios() : shownRadios;
  }

  @Override
  public RadioConnection[] getActiveConnections() {
    return shownConnections == null ? super.getActiveConnections() : shownConnections;
  }

  private static List<Radio> radiosOf(RadioConnection connection) {
    List<Radio> radios = new ArrayList<>(List.of(connection.getSource()));
    radios.addAll(Arrays.asList(connection.getAllDestinations()));
    radios.addAll(Arrays.asList(connection.getInterfered()));
    return radios;
  }

  /** The radios of the frames that have started or ended since the last call. */
  private Set<Radio> takeChanges(RadioConnection[] active) {
    Map<RadioConnection, List<Radio>> ended = reached;
    Set<Radio> changed = new HashSet<>();
    reached = new HashMap<>();
    for (RadioConnection connection : active) {
      List<Radio> radios = ended.remove(connection);
      if (radios == null) {
        radios = radiosOf(connection);
        changed.addAll(radios);
      }
      reached.put(connection, radios);
    }
    ended.values().forEach(changed::addAll);
    return changed;
  }

  @Override
  protected void updateSignalStrengths() {
    RadioConnection[] active = super.getActiveConnections();
    Set<Radio> changed = takeChanges(active);
    if (changed.isEmpty()) {
      // Some radio has changed its state, and Cooja does not say which.
      super.updateSignalStrengths();
      return;
    }
    // The frames nearby reach other radios too, which must keep what all their frames gave them.
    List<RadioConnection> nearby = new ArrayList<>();
    Map<Radio, Double> others = new HashMap<>();
    for (RadioConnection connection : active) {
      if (!Collections.disjoint(changed, reached.get(connection))) {
        nearby.add(connection);
        for (Radio radio : reached.get(connection)) {
          if (!changed.contains(radio)) {
            others.put(radio, radio.getCurrentSignalStrength());
          }
        }
      }
    }
    shownRadios = changed.toArray(new Radio[0]);
    shownConnections = nearby.toArray(new RadioConnection[0]);
    super.updateSignalStrengths();
    shownRadios = null;
    shownConnections = null;
    others.forEach(Radio::setCurrentSignalStrength);
  }
}
