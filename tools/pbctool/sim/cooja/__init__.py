"""The engine that runs whole Contiki-NG firmware in the user's Cooja."""
